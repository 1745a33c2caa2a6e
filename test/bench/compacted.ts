import {
  DAY,
  HOUR,
  MINUTE,
  QUARTER_HOUR,
  SECOND,
  floorTo,
  type Range,
} from '#domain/platform/time/units';
import { packReadings } from '#domain/readings/pack';
import { combine, packRollups, rollUp, type Rollup } from '#domain/readings/rollup';
import { saveBlock, type BlockKind } from '#functions/readings/block-store';
import type { TestStack } from '../support/stack';
import { directPuts } from '../support/tables';
import { seconds } from '../support/world';

const wander = (middle: number, reach: number) =>
  Math.round((middle + reach * (Math.random() - 0.5)) * 10) / 10;

/**
 * Stores a reading for every second of a range, as compaction would leave them. Months of readings
 * would take too long to send. The range starts on a UTC day and ends on an hour.
 * `onlyQuarters` is far quicker: it stores just the quarter-hour rollups, of a reading a minute.
 */
export async function storeCompacted(
  stack: TestStack,
  assignmentId: string,
  { from, to }: Range,
  { onlyQuarters = false } = {},
) {
  const store = directPuts(stack);
  const put = (kind: BlockKind, start: number, packed: Uint8Array) =>
    store(saveBlock(assignmentId, kind, { start, packed, version: 0 }));

  const apart = onlyQuarters ? MINUTE : SECOND;
  for (let day = from; day < to; day += DAY) {
    const quarters: Rollup[] = [];
    for (let hour = day; hour < Math.min(day + DAY, to); hour += HOUR) {
      const readings = seconds(hour, HOUR / apart, (index: number) => ({
        t: hour + index * apart,
        Hr: wander(64, 12),
        Rr: wander(15, 4),
        Stress: wander(2, 2),
        Motion: wander(1, 2),
        Apneaperminute: 0,
      }));
      const minutes = rollUp(readings, (t) => floorTo(t, MINUTE));
      quarters.push(...combine(minutes, (t) => floorTo(t, QUARTER_HOUR)));
      if (onlyQuarters) continue;
      await Promise.all([
        put('seconds', hour, packReadings(readings)),
        put('minutes', hour, packRollups(minutes)),
      ]);
    }
    await put('quarters', day, packRollups(quarters));
  }
}
