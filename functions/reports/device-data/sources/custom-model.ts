import pMap from 'p-map';
import { isWithin } from '#domain/platform/time/units';
import type { DeviceModel } from '#domain/sensors/models/device-model';
import type { DataRecord } from '#domain/sensors/models/record';
import { RECORD_KEYS } from '#domain/sensors/models/record-keys';
import { storedRecords } from '../../../sensors/models/record-store';
import { MAX_RECORDS_READ, readBudget, type DataSource, type Reach } from '../source';
import { IN_FLIGHT } from './beds';
import { deleteOwnRecords, saveOwnRecord } from './custom-changes';
import { findByIds, isKept, recordIn, seriesIn, type OpenSeries } from './custom-series';

const MAX_KILOBYTES_READ = 50_000;

/** The records of a model that a manufacturer has defined. */
export function ownModelSource(model: DeviceModel): DataSource {
  /** With `stopsAtMatch`, a sensor's series is read back only as far as its newest match. */
  async function read(
    reach: Reach,
    { stopsAtMatch }: { stopsAtMatch: boolean },
  ): Promise<DataRecord[]> {
    const spendRecords = readBudget(MAX_RECORDS_READ, 'records');
    const spendKilobytes = readBudget(MAX_KILOBYTES_READ, 'KB');
    const readSeries = async (open: OpenSeries): Promise<DataRecord[]> => {
      const range = {
        from: Math.max(reach.range.from, open.kept.from),
        to: Math.min(reach.range.to, open.kept.to),
      };
      const found: DataRecord[] = [];
      if (range.from >= range.to) return found;
      const isShort = stopsAtMatch && open.series.assignmentId !== undefined;
      for await (const some of storedRecords(open.series, range)) {
        spendRecords(some.length);
        spendKilobytes(some.reduce((sum, { packed }) => sum + packed.length, 0) / 1024);
        const wanted = some.filter(
          (stored) =>
            isKept(model, open, stored) &&
            isWithin(stored.at, range) &&
            (!reach.setId || stored.setId === reach.setId),
        );
        found.push(...wanted.map((stored) => recordIn(model, open, stored)).filter(reach.matches));
        if (isShort && found.length > 0) break;
      }
      return found;
    };
    return (await pMap(await seriesIn(model, reach), readSeries, IN_FLIGHT)).flat();
  }

  return {
    ...RECORD_KEYS,
    isHealthData: true,
    read: (reach) => read(reach, { stopsAtMatch: false }),
    readLatest: (reach) => read(reach, { stopsAtMatch: true }),
    readByIds: async (ids, reach) =>
      (await findByIds(model, ids, reach)).map(({ open, stored }) => recordIn(model, open, stored)),
    save: (change) => saveOwnRecord(model, change),
    delete: (records, reach) => deleteOwnRecords(model, records, reach),
  };
}
