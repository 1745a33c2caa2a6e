import { groupBy } from '../../platform/collections';
import type { Range } from '../../platform/time/units';
import type { Stats } from '../../readings/rollup';
import type { DataRecord } from '../../sensors/models/record';

/** Stands for all of one sensor's records in a stretch that starts at `at`. It has their text. */
export interface Summary extends DataRecord {
  count: number;
  stats: Partial<Record<string, Stats>>;
}

interface PageLocation {
  total: number;
  /** The stretch that holds the page. Absent when the page is past the end. */
  range?: Range;
  /** How many of that stretch's records come before the page. */
  skip: number;
}

/** Finds a page of records in time order from their counts, so that only it has to be read. */
export function locatePage(
  summaries: Summary[],
  span: number,
  page: { pageNumber: number; pageSize: number; sortOrder: 'ASC' | 'DESC' },
): PageLocation {
  const first = page.pageNumber * page.pageSize;
  const stretches = [...groupBy(summaries, ({ at }) => at)].sort(([a], [b]) =>
    page.sortOrder === 'ASC' ? a - b : b - a,
  );
  const starts: number[] = [];
  let total = 0;
  let skip = 0;
  for (const [at, parts] of stretches) {
    const before = total;
    total += parts.reduce((sum, { count }) => sum + count, 0);
    if (total <= first || before >= first + page.pageSize) continue;
    if (starts.length === 0) skip = first - before;
    starts.push(at);
  }
  if (starts.length === 0) return { total, skip };
  return { total, skip, range: { from: Math.min(...starts), to: Math.max(...starts) + span } };
}
