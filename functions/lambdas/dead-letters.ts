import * as z from 'zod';
import { drainBucket } from '../platform/drain-bucket';
import { queueEvent } from '../platform/invoke';
import { lambda } from '../platform/lambda';
import { putOnStream } from '../platform/stream';

const batch = z.object({
  Records: z.array(z.object({ kinesis: z.object({ partitionKey: z.string(), data: z.string() }) })),
});

/** Messages that ingest could not judge, or what Lambda stores when it gives up on a batch or an event. */
const deadLetter = z.union([
  batch,
  z
    .object({ KinesisBatchInfo: z.object({}), payload: z.string() })
    .transform(({ payload }) => batch.parse(JSON.parse(payload))),
  z.object({ requestContext: z.object({ functionArn: z.string() }), requestPayload: z.unknown() }),
]);

/** Run by `nightward replay-dead-letters`. An event that fails again becomes a new dead letter. */
export const handler = lambda((_event: unknown, context) =>
  drainBucket('dead-letters', context, async (json) => {
    const letter = deadLetter.parse(json);
    if ('Records' in letter) {
      for (const { kinesis } of letter.Records) {
        await putOnStream(kinesis.partitionKey, Buffer.from(kinesis.data, 'base64'));
      }
      return;
    }
    const functionArn = letter.requestContext.functionArn.replace(/:\$LATEST$/, '');
    await queueEvent(functionArn, letter.requestPayload ?? {});
  }),
);
