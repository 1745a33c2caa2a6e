import { findLapses, type Lapse } from '#domain/monitoring/protection/protection';
import type { WardBed } from '#domain/monitoring/routes/ward';
import { useAtNow } from '../../shared/live/clock';
import { withLatest } from '../../shared/live/updates';

/** The beds in use whose lapses pass a test now. The caller is drawn again only when that changes. */
export function useBedsWhere(beds: WardBed[], test: (lapses: Lapse[]) => boolean): WardBed[] {
  const passes = (bed: WardBed, now: number): boolean =>
    bed.active && test(findLapses(bed.watch, withLatest(bed).sensed, now));
  const flags = useAtNow((now) => beds.map((bed) => Number(passes(bed, now))).join(''));
  return beds.filter((_, index) => flags[index] === '1');
}
