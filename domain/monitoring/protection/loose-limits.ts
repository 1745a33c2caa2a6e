import { HIGH_PRIORITY_BAND, SIDES, limitCode } from '../../alarms/bands';
import type { Thresholds } from '../../sensors/thresholds';

const RATES = { Hr: 'Heart', Rr: 'Breath' } as const;

/** A bed's heart and breath limits that are empty or wider than its home's, in words. */
export function looseLimits(bed: Thresholds, home: Thresholds): string[] {
  return (['Hr', 'Rr'] as const).flatMap((vital) =>
    SIDES.toReversed().flatMap((side) => {
      const name = `${RATES[vital]} ${side === 'Low' ? 'minimum' : 'maximum'}`;
      const [own, usual] = [bed[limitCode(vital, side)], home[limitCode(vital, side)]];
      if (own === undefined)
        return `${name} is empty: alarms at ${HIGH_PRIORITY_BAND[vital]?.[side]}`;
      const isWider = usual !== undefined && (side === 'Low' ? own < usual : own > usual);
      return isWider ? `${name} is ${own}: the home's is ${usual}` : [];
    }),
  );
}
