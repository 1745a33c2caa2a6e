import pMap from 'p-map';
import type { Range } from '#domain/platform/time/units';
import {
  idFrom,
  measurementsIn,
  type Measurement,
  type VitalSign,
} from '#domain/reports/fhir/observation';
import type { Assignment } from '#domain/sensors/assignment';
import { storedReadings } from '../../readings/history';

/** A bed may stand empty for weeks. After this many hours of readings, a page ends however short. */
const MAX_HOURS_PER_PAGE = 96;

interface Wanted {
  signs: readonly VitalSign[];
  range: Range;
  /** The lowest id to return. */
  cursor: string;
  count: number;
}

interface Page {
  measurements: Measurement[];
  /** The cursor of the following page. */
  next?: string;
}

/** One page from all of a resident's sensors together, oldest first. */
export async function readMeasurements(assignments: Assignment[], wanted: Wanted): Promise<Page> {
  const pages = await pMap(assignments, (assignment) => readOne(assignment, wanted), {
    concurrency: 4,
  });
  // Past the point where one sensor's reading stopped, the others' would come out of order.
  const [stop] = pages.flatMap(({ next }) => next ?? []).sort();
  const complete = pages
    .flatMap(({ measurements }) => measurements)
    .filter(({ id }) => stop === undefined || id < stop)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    measurements: complete.slice(0, wanted.count),
    next: complete[wanted.count]?.id ?? stop,
  };
}

async function readOne(assignment: Assignment, wanted: Wanted): Promise<Page> {
  const { signs, range, cursor, count } = wanted;
  const measurements: Measurement[] = [];
  let hours = 0;
  for await (const hour of storedReadings(assignment, range)) {
    for (const reading of hour) {
      if (hours === MAX_HOURS_PER_PAGE || measurements.length > count)
        return { measurements, next: idFrom(reading.t) };
      measurements.push(
        ...measurementsIn(assignment, reading, signs).filter(({ id }) => id >= cursor),
      );
    }
    hours++;
  }
  return { measurements };
}
