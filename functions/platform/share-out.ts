import { allShards, pickShard } from './dynamo/shards';
import { invokeLater } from './invoke';
import { logFailure } from './log';

/** The most invocations that can work on one list at a time. */
const SHARD_COUNT = 32;

/** What a scheduled function is called with. It names a shard when the function called itself. */
export interface Invocation {
  shard?: string;
}

/** Work that grows with the fleet, which one function does each minute. */
export interface SharedWork<T> {
  list: string;
  /** The function, which needs leave to invoke itself. */
  worker: string;
  /** A shard with this many items gets an invocation of its own, which takes up to `maxPerInvocation`. */
  crowdedAt: number;
  maxPerInvocation: number;
  read(shard: string, limit: number): Promise<T[]>;
}

export function workShard(list: string, id: string): string {
  return pickShard(list, id, SHARD_COUNT);
}

/**
 * The items that this invocation is to work on, by shard. A small fleet's are all taken by the
 * scheduled one. As the fleet grows, that hands each crowded shard to another invocation.
 */
export async function takeShare<T>(
  work: SharedWork<T>,
  invocation: Invocation,
): Promise<Map<string, T[]>> {
  const alone = async (shard: string): Promise<[string, T[]][]> => [
    [shard, await work.read(shard, work.maxPerInvocation)],
  ];
  if (invocation.shard) return new Map(await alone(invocation.shard));

  const shares = allShards(work.list, SHARD_COUNT).map(async (shard): Promise<[string, T[]][]> => {
    const items = await work.read(shard, work.crowdedAt);
    if (items.length < work.crowdedAt) return [[shard, items]];
    try {
      await invokeLater(work.worker, { shard } satisfies Invocation);
      return [];
    } catch (error) {
      logFailure('A crowded shard could not be handed on', error, { shard });
      return alone(shard);
    }
  });
  return new Map((await Promise.all(shares)).flat());
}
