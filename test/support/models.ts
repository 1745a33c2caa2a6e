import { randomUUID } from 'node:crypto';
import type { ApiClient } from '#device-sim/api-client';
import type { DeviceFields, PropertyFields, SetFields } from '#domain/sensors/routes/model-shapes';
import { LIST, rows } from './device-data';

interface Shape {
  device?: DeviceFields;
  set?: SetFields;
  /** By name. */
  properties?: Record<string, PropertyFields>;
}

/** A model of the manufacturer's own with one set, which caregivers and residents may write. */
export async function addModel(
  maker: ApiClient,
  { device, set, properties = { Note: {} } }: Shape = {},
) {
  const { deviceId } = await maker.call('POST /user/device', {
    body: { name: `Mat-${randomUUID()}`, ...device },
  });
  const { devicePropertySetId } = await maker.call('POST /user/devicepropertyset', {
    body: {
      deviceId,
      name: 'Checks',
      collectionMethod: 'Specified',
      rolesAllowedToSpecify: ['PracticeUser', 'Patient'],
      ...set,
    },
  });
  const propertyIds: string[] = [];
  for (const [name, fields] of Object.entries(properties)) {
    const { devicePropertyId } = await maker.call('POST /user/deviceproperty', {
      body: {
        deviceDataModelId: deviceId,
        name,
        devicePropertySet: [{ devicePropertySetId }],
        ...fields,
      },
    });
    propertyIds.push(devicePropertyId);
  }
  return { deviceId, devicePropertySetId, devicePropertyId: propertyIds[0]! };
}

/** A model whose records a sensor sends. */
export function addCollected(api: ApiClient, device = {}) {
  return addModel(api, {
    device,
    set: { name: 'Air', collectionMethod: 'CollectedFromDevice' },
    properties: { Warmth: { dataType: 'Temperature' }, Raw: { dataType: 'Json', required: false } },
  });
}

export async function warmths(api: ApiClient, deviceDataModelId: string, route = LIST) {
  const found = await rows(api, route, { deviceDataModelId }, { pageSize: 500 });
  return found.map(({ Warmth }) => Warmth);
}
