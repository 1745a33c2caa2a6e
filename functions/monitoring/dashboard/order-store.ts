import type { Caller } from '#domain/people/access/scope';
import { unique } from '#domain/platform/collections';
import { MAX_ORDERED_CARDS } from '#domain/sensors/card-order';
import { auditEntry } from '../../people/audit/audit-store';
import { commit } from '../../platform/dynamo/commit';
import type { Key } from '../../platform/dynamo/item';
import { records } from '../../platform/dynamo/tables';
import { ForbiddenError, InvalidError } from '../../platform/errors';

/** The order in which one person likes their cards. It changes nobody else's dashboard. */
export interface CardOrder {
  macs: string[];
  /** Absent until an order has been saved. */
  updatedAt?: number;
}

const orderKey = (userId: string): Key => ({ pk: `user#${userId}`, sk: 'card-order' });

export async function getCardOrder({ userId }: Pick<Caller, 'userId'>): Promise<CardOrder> {
  return (await records.get<CardOrder>(orderKey(userId))) ?? { macs: [] };
}

/** `macs` are in order, first card first. */
export async function saveCardOrder(caller: Caller, macs: string[]): Promise<CardOrder> {
  if (caller.role === 'Guest') throw new ForbiddenError();
  const order = { macs: unique(macs), updatedAt: Date.now() };
  if (order.macs.length > MAX_ORDERED_CARDS) {
    throw new InvalidError(`At most ${MAX_ORDERED_CARDS} cards can be put in order.`);
  }
  await commit([
    records.put(orderKey(caller.userId), order),
    auditEntry(caller, {
      action: 'dashboard.order',
      summary: 'Changed the order of their sensor cards',
      companyId: caller.companyId,
      before: { macs: (await getCardOrder(caller)).macs },
      after: { macs: order.macs },
    }),
  ]);
  return order;
}
