import { MAX_SENSORS_PER_RESIDENT } from '../../monitoring/stays/stay';
import type { OUTCOMES } from './fields';
import type { Entry } from './read-entries';
import { ResidentMatcher, describe, type Known } from './resident-matcher';

/** What is there already. */
export interface Existing {
  residents: Known[];
  /** Those of the file's MACs that are assigned, and of its addresses that are in use, anywhere. */
  takenMacs: Set<string>;
  takenAddresses: Set<string>;
}

export interface PlannedRow {
  entry: Entry;
  outcome: (typeof OUTCOMES)[number];
  /** What will happen, or why nothing can, in plain words. */
  notes: string[];
  resident?: Known;
}

/** What importing each row would do. It only ever adds: nobody who exists is changed. */
export function planImport(entries: Entry[], existing: Existing): PlannedRow[] {
  const residents = structuredClone(existing.residents);
  const matcher = new ResidentMatcher(residents);
  const holders = new Map(residents.flatMap((known) => known.macs.map((mac) => [mac, known])));

  function obstacleTo({ mac, resident }: Entry, known?: Known): string | undefined {
    if (!known?.userId && existing.takenAddresses.has(resident.emailAddress ?? '')) {
      return 'Someone else already has this email address.';
    }
    if (!mac || known?.macs.includes(mac)) return undefined;
    const holder = holders.get(mac);
    if (holder) return `The sensor ${mac} is already assigned to ${describe(holder)}.`;
    if (existing.takenMacs.has(mac)) return `The sensor ${mac} is already assigned.`;
    if (known?.isDischarged) return 'This resident is discharged. Readmit them first.';
    return known && known.macs.length >= MAX_SENSORS_PER_RESIDENT
      ? `A resident can have at most ${MAX_SENSORS_PER_RESIDENT} sensors at a time.`
      : undefined;
  }

  return entries.map((entry): PlannedRow => {
    const refused = (...notes: string[]): PlannedRow => ({ entry, outcome: 'problem', notes });
    if (entry.problems.length > 0) return refused(...entry.problems);
    const match = matcher.match(entry);
    if (match.problem !== undefined) return refused(match.problem);
    const obstacle = obstacleTo(entry, match.known);
    if (obstacle) return refused(obstacle);

    const { line, mac, location } = entry;
    const resident = match.known ?? { line, details: entry.resident, macs: [], locations: [] };
    const addsSensor = mac !== undefined && !resident.macs.includes(mac);
    // Later rows are matched against all that the file has said about this person so far.
    resident.details = { ...entry.resident, ...stated(resident.details) };
    if (location) resident.locations.push(location);
    if (addsSensor) {
      resident.macs.push(mac);
      holders.set(mac, resident);
    }
    matcher.add(resident);

    if (!match.known) {
      const note = addsSensor ? 'New resident, with this sensor.' : 'New resident.';
      return { entry, resident, outcome: 'new-resident', notes: [note] };
    }
    return addsSensor
      ? { entry, resident, outcome: 'new-sensor', notes: [`Sensor for ${describe(resident)}.`] }
      : { entry, resident, outcome: 'unchanged', notes: [`Same as ${describe(resident)}.`] };
  });
}

function stated<T extends object>(details: T): Partial<T> {
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value)) as Partial<T>;
}
