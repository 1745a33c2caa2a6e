/**
 * Lists that everyone writes to are spread over several partition keys, so that none runs hot.
 * An id's shard follows from the count, so changing one needs a migration.
 */
const USUAL_COUNT = 8;

/** FNV-1a: a cheap, stable spread of ids. */
export function spread(id: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++)
    hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return hash >>> 8;
}

export function pickShard(list: string, id: string, count = USUAL_COUNT): string {
  return `${list}#${spread(id) % count}`;
}

export function allShards(list: string, count = USUAL_COUNT): string[] {
  return Array.from({ length: count }, (_, shard) => `${list}#${shard}`);
}

/**
 * The first `limit` records of a sharded list, in the order of `compare`, which each shard is read
 * in. It reads little more than that from all of them together, unless they are very uneven.
 */
export async function firstOfShards<T>(
  list: string,
  limit: number,
  read: (pk: string, limit: number) => Promise<T[]>,
  compare: (a: T, b: T) => number,
): Promise<T[]> {
  for (let share = Math.ceil((1.2 * limit) / USUAL_COUNT); ; share *= 2) {
    const shards = await Promise.all(allShards(list).map((pk) => read(pk, share)));
    const first = shards.flat().sort(compare).slice(0, limit);
    const last = first[limit - 1];
    const mayHoldMore = (shard: T[]): boolean => {
      const furthest = shard[share - 1];
      return furthest !== undefined && (last === undefined || compare(furthest, last) < 0);
    };
    if (!shards.some(mayHoldMore)) return first;
  }
}
