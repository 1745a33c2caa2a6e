import { commit } from '../../platform/dynamo/commit';
import { records } from '../../platform/dynamo/tables';
import type { FormatRecord } from './migrate';

const KEY = { pk: 'format', sk: 'format' };

export const formatRecord: FormatRecord = {
  read: async () => (await records.get<{ format: number }>(KEY))?.format,
  write: (format) => commit([records.put(KEY, { format })]),
};
