import { withCardAt } from '#domain/sensors/card-order';
import { NotFoundError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { arrangeCards } from './arrange-cards';
import { saveCardOrder } from './order-store';

export const moveCard: Operation<'PUT /dashboard/position'> = async ({ caller, body, now }) => {
  const { active, savedOrder } = await arrangeCards(caller, body, now);
  const shown = active.map(({ mac }) => mac);
  if (!shown.includes(body.mac)) throw new NotFoundError('Sensor');
  await saveCardOrder(caller, withCardAt(savedOrder, shown, body.mac, body.position));
};
