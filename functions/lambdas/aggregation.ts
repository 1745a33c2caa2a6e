import pMap from 'p-map';
import { groupBy } from '#domain/platform/collections';
import { PlainError } from '#domain/platform/plain-error';
import { SECOND } from '#domain/platform/time/units';
import { lambda } from '../platform/lambda';
import { logFailure } from '../platform/log';
import { takeShare, type Invocation } from '../platform/share-out';
import { compact, redoRollups } from '../readings/aggregation/compact';
import { DUE_COMPACTIONS, finishCompactions, queueCompaction } from '../readings/compaction-store';

/** Leaves the rest for the next run, a minute after this one began. */
const STOP_WITH = 15 * SECOND;

export const handler = lambda(async (invocation: Invocation, context) => {
  const due = [...(await takeShare(DUE_COMPACTIONS, invocation)).values()].flat();
  const hasTime = (): boolean => context.getRemainingTimeInMillis() > STOP_WITH;
  let failures = 0;
  await pMap(
    groupBy(due, (note) => note.assignmentId),
    async ([assignmentId, notes]) => {
      try {
        if (!(await compact(assignmentId, hasTime))) return;
        for (const { redoFrom } of notes) {
          const next =
            redoFrom === undefined ? undefined : await redoRollups(assignmentId, redoFrom);
          if (next !== undefined)
            await queueCompaction([{ assignmentId, dueAt: Date.now(), redoFrom: next }]);
        }
        await finishCompactions(notes);
      } catch (error) {
        failures++;
        logFailure('Compaction failed', error, { assignmentId });
      }
    },
    { concurrency: 4 },
  );
  if (failures > 0) throw new PlainError(`${failures} assignments could not be compacted`);
});
