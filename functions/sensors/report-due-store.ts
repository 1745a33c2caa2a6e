import { iso } from '#domain/platform/time/units';
import { timesBetween, type Key } from '../platform/dynamo/item';
import { allShards, pickShard } from '../platform/dynamo/shards';
import { records } from '../platform/dynamo/tables';

/** What is left waits for the next minute, which also keeps within the rate that SES allows. */
const MAX_TAKEN_PER_SHARD = 25;

type List = 'report-schedules' | 'report-mails';

export function dueKey(list: List, assignmentId: string, dueAt: number): Key {
  return { pk: pickShard(list, assignmentId), sk: iso(dueAt) };
}

export async function dueIn<T>(list: List, now: number): Promise<T[]> {
  const between = timesBetween('', { to: now + 1 });
  const due = await Promise.all(
    allShards(list).map((pk) =>
      records.query<T>({ index: 'byDue', pk, between, limit: MAX_TAKEN_PER_SHARD }),
    ),
  );
  return due.flat();
}
