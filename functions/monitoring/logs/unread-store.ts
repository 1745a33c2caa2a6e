import type { Alarm } from '#domain/alarms/alarm';
import type { Caller } from '#domain/people/access/scope';
import { DAY } from '#domain/platform/time/units';
import { commit } from '../../platform/dynamo/commit';
import type { Key } from '../../platform/dynamo/item';
import { records } from '../../platform/dynamo/tables';

/** The mark names nobody, and goes by itself some years after its owner last moved it. */
const MARK_LIFETIME = 5 * 365 * DAY;

const markKey = ({ userId }: Caller): Key => ({ pk: `alerts-read#${userId}`, sk: 'mark' });

/** An alert is unread until this person answers it, or marks everything so far as read. */
export async function unreadTest(
  caller: Caller,
): Promise<(alarm: Pick<Alarm, 'raisedAt' | 'steps'>) => boolean> {
  const { readUntil = 0 } = (await records.get<{ readUntil: number }>(markKey(caller))) ?? {};
  return ({ raisedAt, steps = [] }) =>
    raisedAt > readUntil && !steps.some(({ userId }) => userId === caller.userId);
}

export function markAlertsRead(caller: Caller, now: number): Promise<void> {
  const place = { ...markKey(caller), expiresAt: now + MARK_LIFETIME };
  return commit([records.put(place, { readUntil: now })]);
}
