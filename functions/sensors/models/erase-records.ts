import {
  deleteRecords,
  deleteSeries,
  listStamps,
  seriesOfOwner,
  type Series,
} from './record-store';

/** Each of these deletes some of what is there, and returns whether that was the last of it. */

const RECORDS_PER_STEP = 500;

export async function eraseSeries(series: Series): Promise<boolean> {
  const found = await listStamps(series, RECORDS_PER_STEP);
  await deleteRecords(series, found);
  if (found.length === RECORDS_PER_STEP) return false;
  await deleteSeries(series);
  return true;
}

/** All that a person has in any model, or only what one assignment's sensor sent. */
export async function eraseOwnersRecords(ownerId: string, assignmentId?: string): Promise<boolean> {
  for (const series of await seriesOfOwner(ownerId)) {
    if (assignmentId && series.assignmentId !== assignmentId) continue;
    if (!(await eraseSeries(series))) return false;
  }
  return true;
}
