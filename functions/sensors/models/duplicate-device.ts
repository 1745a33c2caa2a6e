import type { Caller } from '#domain/people/access/scope';
import { MESSAGES } from '#domain/platform/messages';
import type { DeviceModel } from '#domain/sensors/models/device-model';
import { auditEntry } from '../../people/audit/audit-store';
import { commit } from '../../platform/dynamo/commit';
import { HttpError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { logFailure } from '../../platform/log';
import { addModel } from './create-device';
import { getModel, newModelId, saveModel } from './model-store';
import { viewDevice } from './view';

/** Creates the device, then its property sets, then their properties. What was created stays. */
export const duplicateDevice: Operation<'POST /user/device/duplicate'> = async ({
  caller,
  body,
  now,
}) => {
  const { expiredBefore, ...original } = await getModel(caller.scope, body.deviceId);
  const deviceId = newModelId();
  const moved = (partId: string): string => deviceId + partId.slice(original.deviceId.length);
  const propertySets = original.propertySets.map((set) => ({
    ...set,
    devicePropertySetId: moved(set.devicePropertySetId),
    propertyIds: set.propertyIds.map(moved),
  }));
  const properties = original.properties.map((property) => ({
    ...property,
    devicePropertyId: moved(property.devicePropertyId),
  }));

  const bare = await addModel(caller, 'newDeviceName', {
    ...original,
    deviceId,
    name: body.newDeviceName,
    builtIn: false,
    propertySets: [],
    properties: [],
    createdAt: now,
    version: 0,
  });
  const emptySets = propertySets.map((set) => ({ ...set, propertyIds: [] }));
  const withSets = await link(caller, 'sets', original, { ...bare, propertySets: emptySets });
  const whole = await link(caller, 'properties', original, {
    ...withSets,
    propertySets,
    properties,
  });
  return viewDevice(whole, caller.role);
};

const STAGES = {
  sets: { parts: 'property sets', failure: MESSAGES.linkingSetsFailed },
  properties: { parts: 'properties', failure: MESSAGES.linkingPropertyFailed },
};

async function link(
  caller: Caller,
  stage: keyof typeof STAGES,
  original: DeviceModel,
  copy: DeviceModel,
): Promise<DeviceModel> {
  const { parts, failure } = STAGES[stage];
  try {
    await commit([
      saveModel(copy),
      auditEntry(caller, {
        action: 'device.duplicate',
        summary: `Copied the ${parts} of ${original.name} to ${copy.name}`,
      }),
    ]);
    return { ...copy, version: copy.version + 1 };
  } catch (error) {
    if (error instanceof HttpError)
      throw new HttpError(error.status, 'Incomplete', failure, { copy: error.message });
    logFailure('A copy of a device was left unfinished', error);
    throw new HttpError(500, 'Incomplete', failure, { copy: MESSAGES.failed });
  }
}
