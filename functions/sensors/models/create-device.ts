import type { Caller } from '#domain/people/access/scope';
import { folded } from '#domain/platform/search';
import type { DeviceModel } from '#domain/sensors/models/device-model';
import { DEFAULT_AGE } from '#domain/sensors/models/retention';
import { auditEntry } from '../../people/audit/audit-store';
import { commit } from '../../platform/dynamo/commit';
import { AlreadyExistsError, InvalidError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { saveJob } from '../../platform/jobs/job-store';
import { listModels, newModelId, saveModel } from './model-store';
import { dailySweep } from './sweep-job';
import { viewDevice, viewRow } from './view';

const MAX_OWN_MODELS = 100;

export const createDevice: Operation<'POST /user/device'> = async ({ caller, body, now }) => {
  const model = await addModel(caller, 'name', {
    description: '',
    status: 'Active',
    maxDataAgeDays: DEFAULT_AGE,
    sequentialFirmwareUpgrade: false,
    ...body,
    deviceId: newModelId(),
    tenantId: caller.tenantId,
    builtIn: false,
    propertySets: [],
    properties: [],
    createdAt: now,
    version: 0,
  });
  return viewDevice(model, caller.role);
};

export function requireFreeName(
  models: DeviceModel[],
  { deviceId, name }: DeviceModel,
  field: string,
): void {
  if (models.some((other) => other.deviceId !== deviceId && folded(other.name) === folded(name)))
    throw new AlreadyExistsError('A device with this name already exists.', field);
}

/** Stores a new model, and returns it as stored. */
export async function addModel(
  caller: Caller,
  nameField: string,
  model: DeviceModel,
): Promise<DeviceModel> {
  const models = await listModels(caller.scope);
  requireFreeName(models, model, nameField);
  if (models.filter(({ builtIn }) => !builtIn).length >= MAX_OWN_MODELS)
    throw new InvalidError(`You can have at most ${MAX_OWN_MODELS} devices of your own.`);
  await commit([
    saveModel(model),
    saveJob(dailySweep(caller, model.deviceId, model.createdAt)),
    auditEntry(caller, {
      action: 'device.create',
      summary: `Created device ${model.name}`,
      after: viewRow(model),
    }),
  ]);
  return { ...model, version: 1 };
}
