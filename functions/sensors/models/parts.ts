import type { Scope } from '#domain/people/access/scope';
import type { DeviceModel, Property, PropertySet } from '#domain/sensors/models/device-model';
import { InvalidError, NotFoundError } from '../../platform/errors';
import { getModel } from './model-store';

export function setIn({ propertySets }: DeviceModel, setId: string): PropertySet {
  const set = propertySets.find(({ devicePropertySetId }) => devicePropertySetId === setId);
  if (!set) throw new NotFoundError('Property set');
  return set;
}

export function propertyIn({ properties }: DeviceModel, propertyId: string): Property {
  const property = properties.find(({ devicePropertyId }) => devicePropertyId === propertyId);
  if (!property) throw new NotFoundError('Property');
  return property;
}

/** Monitoring runs on the built-in models, so only a manufacturer's own can be reshaped or deleted. */
export async function getOwnModel(scope: Scope, deviceId: string): Promise<DeviceModel> {
  const model = await getModel(scope, deviceId);
  if (!model.builtIn) return model;
  throw new InvalidError(
    `${model.name} is built in, so it cannot be deleted and its properties are fixed. Duplicate it to make your own.`,
  );
}

/** With `after` in the place of `before`, or last if it is new. */
export function withPart<T>(parts: T[], before: T | undefined, after: T): T[] {
  return before ? parts.map((part) => (part === before ? after : part)) : [...parts, after];
}
