import { randomUUID } from 'node:crypto';
import type { PersonalChannel } from '#domain/alarms/audience';
import { RETRY_FOR, type Pending } from '#domain/alarms/notice';
import type { Write } from '../../platform/dynamo/commit';
import type { Key } from '../../platform/dynamo/item';
import { records } from '../../platform/dynamo/tables';
import type { Message } from './deliver';

const MAX_PENDING = 10_000;

/** News that is not an alarm. It is kept only until everyone has been told. */
export interface Bulletin extends Pending {
  bulletinId: string;
  tenantId: string;
  companyId: string;
  /** With this it is for the resident's caregivers; without, for all staff and the on-call list. */
  residentId?: string;
  mac?: string;
  /** Instead of those: just these people, if they may still see the resident's sensor. */
  to?: { userIds: string[]; channels: PersonalChannel[] };
  message: Message;
  createdAt: number;
  version: number;
}

const keyOf = (bulletinId: string): Key => ({ pk: 'bulletins', sk: bulletinId });

export function newBulletin(
  news: Pick<Bulletin, 'tenantId' | 'companyId' | 'residentId' | 'mac' | 'to' | 'message'>,
  now: number,
): Bulletin {
  return { ...news, bulletinId: randomUUID(), noticeDueAt: now, createdAt: now, version: 0 };
}

export function findBulletin(bulletinId: string): Promise<Bulletin | undefined> {
  return records.get<Bulletin>(keyOf(bulletinId));
}

export async function bulletinsDue(now: number): Promise<Bulletin[]> {
  const pending = await records.query<Bulletin>({ pk: 'bulletins', limit: MAX_PENDING });
  return pending.filter(({ noticeDueAt = Infinity }) => noticeDueAt <= now);
}

export function saveBulletin(bulletin: Bulletin): Write {
  const expiresAt = bulletin.createdAt + RETRY_FOR;
  return records.save({ ...keyOf(bulletin.bulletinId), expiresAt }, bulletin);
}

export function deleteBulletin(bulletinId: string): Write {
  return records.delete(keyOf(bulletinId));
}
