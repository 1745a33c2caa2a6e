import pMap from 'p-map';
import type { Alarm } from '#domain/alarms/alarm';
import { isExpected } from '#domain/monitoring/protection/protection';
import {
  RECONNECTING_TAKES,
  hasStopped,
  isOnHomeNetwork,
  isWholeHomeQuiet,
} from '#domain/monitoring/protection/technical-alarms';
import { isDefined } from '#domain/platform/collections';
import { commit } from '../../platform/dynamo/commit';
import { putInRoster } from '../../sensors/roster-store';
import { FEW_AT_ONCE, raiseOwn, raiseShared, updateOwn, updateShared } from './lapse-alarms';
import type { Outage } from './outage-store';
import { beginOutage, endOutage } from './outages';
import { unalarmedAmong, type Surveyed, type Unalarmed } from './survey';

export interface Home {
  beds: Surveyed[];
  outage?: Outage;
  isStalled: boolean;
}

/** Brings one home's technical alarms and its outage up to date. Returns the alarms that changed. */
export async function watchHome({ beds, outage, isStalled }: Home, now: number): Promise<Alarm[]> {
  const expected = beds.filter(({ lapses }) => isExpected(lapses));
  const signals = expected.map(({ head }) => head.signal);
  const isDown = isStalled || isWholeHomeQuiet(signals, now);

  // An outage speaks for the beds that it explains, up to the sweep that ends it.
  const isExplained = ({ head }: Surveyed): boolean =>
    isStalled || ((isDown || outage !== undefined) && isOnHomeNetwork(head.signal));
  const unalarmed = unalarmedAmong(beds);
  const explained = unalarmed.filter(isExplained);
  const { own, together } = chooseAlarms(
    unalarmed.filter((bed) => !isExplained(bed)),
    now,
  );
  const changed: (Alarm | undefined)[] = [];

  const [latest] = explained
    .filter(({ dueAt }) => dueAt <= now)
    .sort((a, b) => b.head.signal.arrivedAt - a.head.signal.arrivedAt);
  if (isDown && !outage && latest) {
    const bedCount = expected.filter(isExplained).length;
    changed.push(await beginOutage(latest, isStalled ? 'stalled' : 'silent', bedCount, now));
  }

  changed.push(...(await updateShared(beds, own, now)));
  changed.push(...(await pMap(beds, (bed) => updateOwn(bed, now), FEW_AT_ONCE)).flat());
  changed.push(...(await pMap(own, (bed) => raiseOwn(bed, now), FEW_AT_ONCE)).flat());
  if (together[0]) changed.push(...(await raiseShared([together[0], ...together.slice(1)], now)));

  if (outage && !isDown) {
    const nextAlarmAt = now + RECONNECTING_TAKES;
    await pMap(
      explained,
      ({ entry }) => commit([putInRoster({ ...entry, nextAlarmAt })]),
      FEW_AT_ONCE,
    );
    // Pausing or ending its beds also takes a home out of an outage, but nothing has come back.
    const isBack =
      outage.cause === 'stalled' ||
      signals.some((signal) => isOnHomeNetwork(signal) && !hasStopped(signal, now));
    changed.push(await endOutage(outage, isBack, now));
  }
  return changed.filter(isDefined);
}

/** When one bed that has never reported is due its alarm, it is shared by any others like it. */
function chooseAlarms(beds: Unalarmed[], now: number): { own: Unalarmed[]; together: Unalarmed[] } {
  const isDue = ({ dueAt }: Unalarmed): boolean => dueAt <= now;
  const unheard = beds
    .filter(({ fault, entry }) => fault.reason === 'never-reported' && !entry.lapse)
    .sort((a, b) => a.dueAt - b.dueAt);
  const together = unheard.length > 1 && unheard.some(isDue) ? unheard : [];
  return { own: beds.filter((bed) => isDue(bed) && !together.includes(bed)), together };
}
