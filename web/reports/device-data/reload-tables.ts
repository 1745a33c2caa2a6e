import { queryClient } from '../../shared/api/queries';
import { ROWS_KEY } from './use-rows';

const SOURCES = [
  'POST /data/devicedata-advanced',
  'POST /data/devicedata-advanced/owner',
  ROWS_KEY,
];

/** The tables share sensors, so a change in one may show in another. Resolves once they are fresh. */
export async function reloadTables(): Promise<void> {
  await Promise.all(SOURCES.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}
