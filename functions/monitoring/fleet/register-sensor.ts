import { AlreadyExistsError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { registerBatch } from './register-batch';

export const registerSensor: Operation<'POST /sensors'> = async ({ caller, body }) => {
  const [judged] = await registerBatch(caller, [body]);
  if (judged?.note) throw new AlreadyExistsError(judged.note, 'mac');
  return { mac: body.mac, serial: body.serial ?? '' };
};
