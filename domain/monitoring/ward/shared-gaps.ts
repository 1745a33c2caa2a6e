import { groupBy } from '../../platform/collections';

/** ISO times, as the API gives them. */
interface Gap {
  from: string;
  to: string;
}

export interface SharedGaps<Bed> {
  beds: Bed[];
  gaps: Gap[];
  /** Of all the gaps together, in milliseconds. */
  length: number;
}

/**
 * Beds with the same gaps share an entry, so that a power cut is one line of a handover and not sixty.
 * Those still silent at `end` come first, and then the longest without readings.
 */
export function sharedGaps<Bed extends { gaps: Gap[] }>(
  beds: Bed[],
  end: string,
): SharedGaps<Bed>[] {
  const alike = groupBy(
    beds.filter(({ gaps }) => gaps.length > 0),
    ({ gaps }) => JSON.stringify(gaps),
  );
  const goesOn = ({ gaps }: SharedGaps<Bed>): number => Number(gaps.at(-1)?.to === end);
  return [...alike.values()]
    .map((group) => {
      const gaps = group[0]?.gaps ?? [];
      const length = gaps.reduce((sum, { from, to }) => sum + Date.parse(to) - Date.parse(from), 0);
      return { beds: group, gaps, length };
    })
    .sort((a, b) => goesOn(b) - goesOn(a) || b.length - a.length);
}
