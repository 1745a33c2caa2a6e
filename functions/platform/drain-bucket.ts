import { DeleteObjectCommand, GetObjectCommand, paginateListObjectsV2 } from '@aws-sdk/client-s3';
import type { Context } from 'aws-lambda';
import pMap from 'p-map';
import { SECOND } from '#domain/platform/time/units';
import { logFailure } from './log';
import { s3 } from './s3';
import { resourceName } from './settings';

const STOP_WITH = 15 * SECOND;

export interface Drained {
  done: number;
  failed: number;
  /** False if time ran out first. */
  isFinished: boolean;
}

/** Hands each JSON object of a bucket to `handle`, then deletes it. One that fails stays, and blocks no other. */
export async function drainBucket(
  bucket: string,
  context: Context,
  handle: (json: unknown, key: string) => Promise<void>,
): Promise<Drained> {
  const Bucket = resourceName('bucket', bucket);
  const result = { done: 0, failed: 0, isFinished: false };
  const isOutOfTime = (): boolean => context.getRemainingTimeInMillis() < STOP_WITH;
  const drain = async ({ Key = '' }): Promise<void> => {
    if (isOutOfTime()) return;
    try {
      const { Body } = await s3.send(new GetObjectCommand({ Bucket, Key }));
      await handle(JSON.parse((await Body?.transformToString()) ?? ''), Key);
      await s3.send(new DeleteObjectCommand({ Bucket, Key }));
      result.done++;
    } catch (error) {
      logFailure('A stored event could not be replayed', error, { key: Key });
      result.failed++;
    }
  };
  for await (const { Contents = [] } of paginateListObjectsV2(
    { client: s3, pageSize: 50 },
    { Bucket },
  )) {
    await pMap(Contents, drain, { concurrency: 10 });
    if (isOutOfTime()) return result;
  }
  return { ...result, isFinished: true };
}
