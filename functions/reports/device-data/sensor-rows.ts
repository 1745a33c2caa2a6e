import { systemScope, type Caller } from '#domain/people/access/scope';
import { pageOf } from '#domain/platform/api/common';
import { indexBy } from '#domain/platform/collections';
import { folded, matcherOf, sortedBy } from '#domain/platform/search';
import { TIME_FORMATS, formatTime } from '#domain/platform/time/format';
import { PREMIUM_CODES, sensorColumnsOf } from '#domain/reports/device-data/sensor-columns';
import type { SensorRow, SensorSelection } from '#domain/reports/routes/data';
import { isActive } from '#domain/sensors/assignment';
import { labelOf } from '#domain/sensors/models/device-model';
import { yesNo, type Values } from '#domain/sensors/models/record';
import { localTimeOf } from '#domain/sensors/night-mode';
import { holdsAt } from '#domain/sensors/sensor';
import { narrowingOf } from '../../people/users/narrowing';
import type { Operation } from '../../platform/http/request';
import { liveSensorsOf } from '../../readings/vitals/live-sensors';
import { listModels } from '../../sensors/models/model-store';
import { healthOf } from '../../sensors/sensor-store';
import { bedsIn, type Bed } from './sources/beds';
import { bedValues } from './sources/settings';

export const listSensorRows: Operation<'GET /data/sensors'> = async ({ caller, query, now }) => {
  const page = pageOf(await selectBeds(caller, query, now), query);
  return { ...page, content: await sensorRowsOf(caller, page.content, query.tz, now) };
};

/** In order, and each of a resident's sensors once, however often it has been theirs. */
export async function selectBeds(
  caller: Caller,
  query: SensorSelection,
  now: number,
): Promise<Bed[]> {
  const { companyId, residentId } = await narrowingOf(caller.scope, query);
  const all = await bedsIn({ caller, companyId, userIds: residentId ? [residentId] : undefined });
  const oldestFirst = sortedBy(all, ({ assignment }) => assignment.from);
  const newest = indexBy(oldestFirst, ({ owner, sensor }) => `${owner.userId} ${sensor.mac}`);

  const matches = matcherOf(query.search);
  const keyed = [...newest.values()].flatMap((bed) => {
    const { assignment, sensor, owner } = bed;
    const active = isActive(assignment, now);
    const keys = {
      Resident: owner.fullName,
      FriendlyName: assignment.settings.friendlyName,
      Location: assignment.settings.location,
      Devid: sensor.mac,
      Devsn: sensor.serial,
    };
    const text = Object.values(keys).join(' ');
    if (!matches(folded(text)) || (query.state === 'active' && !active)) return [];
    return { bed, key: folded(`${{ ...keys, Active: yesNo(active) }[query.sortBy]} ${text}`) };
  });
  const sorted = sortedBy(keyed, ({ key }) => key).map(({ bed }) => bed);
  return query.sortOrder === 'ASC' ? sorted : sorted.reverse();
}

export async function sensorRowsOf(
  caller: Caller,
  beds: Bed[],
  zone: string,
  now: number,
): Promise<SensorRow[]> {
  const [live, health, models] = await Promise.all([
    liveSensorsOf(
      caller.scope,
      beds.map(({ assignment }) => assignment),
      now,
    ),
    healthOf(beds.map(({ sensor }) => sensor)),
    listModels(systemScope(caller.tenantId)),
  ]);
  const liveById = indexBy(live, ({ patientDeviceId }) => patientDeviceId);
  const healthByMac = indexBy(health, ({ mac }) => mac);
  const labelById = new Map(models.map((model) => [model.deviceId, labelOf(model)]));
  const codes = [
    ...sensorColumnsOf(caller.role).map(([code]) => code),
    ...(caller.role === 'TenantAdmin' ? PREMIUM_CODES : []),
  ];

  return beds.map((bed) => {
    const { assignment, sensor, owner } = bed;
    const { nightMode, timezone } = assignment.settings;
    const state = liveById.get(assignment.assignmentId);
    const occupied = state?.reading?.Occupied;
    const localTime = (time: string): string | undefined =>
      nightMode.enabled ? localTimeOf(time, timezone, now).slice(0, 5) : undefined;
    const all: Values = {
      ...bedValues(bed, now),
      ...(holdsAt(assignment, now) && healthByMac.get(sensor.mac)),
      Resident: owner.fullName,
      Company: state?.supplierName,
      Model: labelById.get(sensor.deviceId),
      Online: yesNo(state?.online === true),
      Occupied: occupied === undefined ? undefined : yesNo(occupied === 1),
      LastReading: state?.lastReadingAt
        ? formatTime(state.lastReadingAt, zone, TIME_FORMATS.exact)
        : undefined,
      NightStart: localTime(nightMode.start),
      NightEnd: localTime(nightMode.end),
    };
    const values: SensorRow['values'] = {};
    for (const code of codes) {
      const value = all[code];
      if (value !== undefined && value !== '' && typeof value !== 'object') values[code] = value;
    }
    return { patientDeviceId: assignment.assignmentId, values };
  });
}
