import { randomUUID } from 'node:crypto';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { s3 } from '../../platform/s3';
import { resourceName } from '../../platform/settings';
import type { Arrivals } from './sort-vitals';

/** Keeps the messages of beds that could not be judged, for `replay-dead-letters`. */
export async function keepUnjudged(unjudged: Arrivals[]): Promise<void> {
  if (unjudged.length === 0) return;
  const Records = unjudged.flatMap(({ messages }) =>
    messages.map(({ source: { record } }) => ({
      kinesis: { partitionKey: record.partitionKey, data: record.data },
    })),
  );
  await s3.send(
    new PutObjectCommand({
      Bucket: resourceName('bucket', 'dead-letters'),
      Key: `unjudged/${Date.now()}-${randomUUID()}`,
      Body: JSON.stringify({ Records }),
    }),
  );
}
