import type { Chunk } from '#domain/monitoring/head';
import { groupBy, indexBy, unique } from '#domain/platform/collections';
import { DAY, HOUR, MINUTE, QUARTER_HOUR, floorTo } from '#domain/platform/time/units';
import { packReadings } from '#domain/readings/pack';
import { combine, packRollups, rollUp, unpackRollups, type Rollup } from '#domain/readings/rollup';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { noteBackfills } from '../backfill-store';
import { getBlocks, readBlocks, saveBlock, type Block, type BlockKind } from '../block-store';
import { deleteChunks, readChunks } from '../chunk-store';
import { hourOfReadings } from '../history';

const DAYS_REDONE_AT_ONCE = 7;

/** Compacts an assignment's finished hours, oldest first. Returns whether it had time for them all. */
export async function compact(assignmentId: string, hasTime: () => boolean): Promise<boolean> {
  const to = floorTo(Date.now(), HOUR);
  while (hasTime()) {
    const { chunks, until } = await readChunks(assignmentId, { from: 0, to });
    for (const [day, ofDay] of groupBy(chunks, (chunk) => floorTo(chunk.hour, DAY))) {
      if (!hasTime()) return false;
      await retryOnConflict(() =>
        compactDay(
          assignmentId,
          day,
          groupBy(ofDay, ({ hour }) => hour),
        ),
      );
    }
    if (until === to) return true;
  }
  return false;
}

/** Makes a week of rollups again from their readings. Returns where to go on from, if there are more. */
export async function redoRollups(assignmentId: string, from: number): Promise<number | undefined> {
  const range = { from, to: Date.now() };
  const { blocks, until } = await readBlocks(assignmentId, 'quarters', range, DAYS_REDONE_AT_ONCE);
  for (const { start, packed } of blocks) {
    const hours = unique(unpackRollups(packed).map(({ t }) => floorTo(t, HOUR)));
    // Rollups outlast their readings, and those are left as they are.
    const kept = await getBlocks(assignmentId, 'seconds', hours);
    const byHour = new Map(kept.map((block) => [block.start, []]));
    if (byHour.size > 0) await retryOnConflict(() => compactDay(assignmentId, start, byHour));
  }
  await noteBackfills([{ assignmentId, oldest: 0 }], Date.now());
  return until < range.to ? until : undefined;
}

/**
 * Rollups are recomputed from the whole hour, never added to, and the chunks go last. So repeats,
 * late readings and a crash at any point all come to the same result.
 */
async function compactDay(
  assignmentId: string,
  day: number,
  byHour: Map<number, Chunk[]>,
): Promise<void> {
  const read = async (kind: BlockKind, starts: number[]): Promise<Map<number, Block>> =>
    indexBy(await getBlocks(assignmentId, kind, starts), (block) => block.start);
  const replace = (
    kind: BlockKind,
    stored: Map<number, Block>,
    start: number,
    packed: Uint8Array,
  ): Promise<void> =>
    commit([
      saveBlock(assignmentId, kind, { start, packed, version: stored.get(start)?.version ?? 0 }),
    ]);

  // Rollups are read before their readings, so a rival's newer readings always show as a conflict.
  const [quarters, minutes] = await Promise.all([
    read('quarters', [day]),
    read('minutes', [...byHour.keys()]),
  ]);
  const seconds = await read('seconds', [...byHour.keys()]);

  const stored = quarters.get(day);
  const ofDay: Rollup[] = (stored ? unpackRollups(stored.packed) : []).filter(
    ({ t }) => !byHour.has(floorTo(t, HOUR)),
  );
  await Promise.all(
    [...byHour].map(async ([hour, ofHour]) => {
      const readings = hourOfReadings(seconds.get(hour), ofHour);
      const byMinute = rollUp(readings, (t) => floorTo(t, MINUTE));
      ofDay.push(...combine(byMinute, (t) => floorTo(t, QUARTER_HOUR)));
      if (ofHour.length > 0) await replace('seconds', seconds, hour, packReadings(readings));
      await replace('minutes', minutes, hour, packRollups(byMinute));
    }),
  );
  await replace('quarters', quarters, day, packRollups(ofDay.sort((a, b) => a.t - b.t)));
  await deleteChunks(assignmentId, [...byHour.values()].flat());
}
