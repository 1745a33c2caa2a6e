import { NIGHTS_REMEMBERED, assessNight } from '#domain/reports/nights/baseline';
import { addDays, lastFinishedNight, nightsBetween } from '#domain/reports/nights/calendar';
import type { Operation } from '../../platform/http/request';
import { openResident } from './open-resident';
import { readMeasures, withoutNightsAway } from './read-measures';

const NIGHTS_CHARTED = 42;

export const getTrend: Operation<'GET /residents/{userId}/early-warning'> = async ({
  caller,
  params,
  now,
}) => {
  const look = { action: 'trend.open', what: 'the early warning charts' };
  const { residentName, zone, assignments } = await openResident(caller, params.userId, look);
  const last = lastFinishedNight(now, zone);
  const spans = nightsBetween(addDays(last, 1 - NIGHTS_CHARTED - NIGHTS_REMEMBERED), last, zone);
  const measures = withoutNightsAway(await readMeasures(assignments, spans), assignments, spans);
  const nights = spans.slice(NIGHTS_REMEMBERED).map(({ date }, index) => ({
    date,
    ...assessNight(measures.slice(0, NIGHTS_REMEMBERED + index + 1)),
  }));
  return { residentName, nights };
};
