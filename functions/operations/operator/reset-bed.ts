import * as z from 'zod';
import { id } from '#domain/platform/api/common';
import { InvalidError } from '../../platform/errors';
import { getHeadStates, setHeadAside } from '../../readings/head-store';

export const resetRequest = z.object({ assignmentId: id });

/** Starts afresh a bed whose stored state keeps its readings from being judged. */
export async function resetBed({ assignmentId }: z.output<typeof resetRequest>): Promise<void> {
  const head = (await getHeadStates([assignmentId])).get(assignmentId);
  if (head?.signal.unused?.why !== 'not-judged')
    throw new InvalidError(
      `No bed with the id ${assignmentId} has readings that are not being judged.`,
    );
  await setHeadAside(assignmentId, Date.now());
}
