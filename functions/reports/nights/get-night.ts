import { canSee } from '#domain/people/access/scope';
import { HOUR, iso } from '#domain/platform/time/units';
import { addDays, lastNight } from '#domain/reports/nights/calendar';
import { describeNight } from '#domain/reports/nights/describe-night';
import { withoutLostVitals } from '#domain/reports/nights/night';
import { InvalidError, NotFoundError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { openResident } from './open-resident';
import { readNights } from './read-nights';

/** From the end of one night to the beginning of the next. */
const DAYTIME = 12 * HOUR;

export const getNight: Operation<'GET /residents/{userId}/night'> = async ({
  caller,
  params,
  query,
  now,
}) => {
  const look = { action: 'night.open', what: 'a night summary' };
  const { residentName, zone, assignments } = await openResident(caller, params.userId, look);
  const latest = lastNight(now, zone);
  const date = query.date ?? latest;
  if (date > latest) throw new InvalidError(`The latest night is that of ${latest}.`, 'date');

  const [night] = await readNights(assignments, { first: date, last: date, zone }, now);
  if (!night) throw new NotFoundError('Night');
  const seesAll = assignments.every((one) => canSee(caller.scope, { ...one, type: 'NoVitals' }));
  const hasEarlier = assignments.some(({ from }) => from < night.from - DAYTIME);
  return {
    residentName,
    date,
    earlier: hasEarlier ? addDays(date, -1) : null,
    later: date < latest ? addDays(date, 1) : null,
    timezone: zone,
    from: iso(night.from),
    to: iso(night.to),
    ...describeNight(seesAll ? night : withoutLostVitals(night)),
    stretches: night.stretches.map(({ from, to, state }) => ({
      from: iso(from),
      to: iso(to),
      state,
    })),
  };
};
