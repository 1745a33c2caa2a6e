import type { Alarm } from '#domain/alarms/alarm';
import { groupBy } from '#domain/platform/collections';
import { HOUR, floorTo, isWithin, type Range } from '#domain/platform/time/units';
import type { Reading } from '#domain/sensors/reading';

/** Stand-ins for ingest's stores, so that a property test can run its logic many times. */

export const memory = { alarms: new Map<string, Alarm>(), readings: [] as Reading[] };

export const alarmStore = {
  alarmsAround: async () => [...memory.alarms.values()],
  alarmBefore: async ({ type, openedAt }: Alarm) =>
    [...memory.alarms.values()].findLast((one) => one.type === type && one.openedAt < openedAt),
  async changeAlarm(alarmId: string, change: (alarm?: Alarm) => Promise<Alarm | undefined>) {
    const changed = await change(memory.alarms.get(alarmId));
    if (changed) memory.alarms.set(alarmId, changed);
    return changed;
  },
};

export const history = {
  storedReadings: (_assignment: unknown, range: Range) =>
    groupBy(
      memory.readings.filter(({ t }) => isWithin(t, range)),
      ({ t }) => floorTo(t, HOUR),
    ).values(),
};
