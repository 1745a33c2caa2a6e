import * as z from 'zod';
import { drainBucket } from '../platform/drain-bucket';
import { lambda } from '../platform/lambda';
import { putOnStream } from '../platform/stream';

/** What the IoT rule's error action stores, under the key `ARRIVAL/SENSOR/CHANNEL/UUID`. */
const failedMessage = z.object({ base64OriginalPayload: z.string() });

/** IoT Core has already acknowledged these messages, so each minute they go back on the stream. */
export const handler = lambda((_event: unknown, context) =>
  drainBucket('undelivered', context, (json, key) => {
    const [arrivedAt, sensorId = '', channel] = key.split('/');
    const payload = failedMessage.parse(json).base64OriginalPayload;
    const envelope = {
      topic: `sensors/${sensorId}/${channel}`,
      arrivedAt: Number(arrivedAt),
      payload,
    };
    return putOnStream(sensorId, Buffer.from(JSON.stringify(envelope)));
  }),
);
