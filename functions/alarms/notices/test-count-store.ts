import { MINUTE, floorTo } from '#domain/platform/time/units';
import { userKey } from '../../people/users/user-store';
import type { Write } from '../../platform/dynamo/commit';
import { records } from '../../platform/dynamo/tables';

/** How many test notices a person has sent this minute, and the write that counts one more. */
export async function countTests(
  userId: string,
  now: number,
): Promise<{ sent: number; addOne: Write }> {
  const minute = floorTo(now, MINUTE);
  const place = { ...userKey(userId), sk: `tests#${minute}`, expiresAt: minute + 2 * MINUTE };
  // Each test raises the version by one, so that is the count.
  const record = (await records.get<{ version: number }>(place)) ?? { version: 0 };
  return { sent: record.version, addOne: records.save(place, record) };
}
