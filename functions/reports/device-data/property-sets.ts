import type { Caller } from '#domain/people/access/scope';
import { MESSAGES } from '#domain/platform/messages';
import type { DeviceModel, PropertySet } from '#domain/sensors/models/device-model';
import { ForbiddenError, InvalidError } from '../../platform/errors';

export function viewPropertySet(model: DeviceModel, setId: string): PropertySet {
  const set = model.propertySets.find(({ devicePropertySetId }) => devicePropertySetId === setId);
  if (!set) throw new InvalidError(MESSAGES.propertyNotLinked, 'devicePropertySetId');
  return set;
}

/** The manufacturer may write any property set. Others need to be named by it. */
export function requireWriter({ role }: Caller, sets: PropertySet[]): void {
  // The form cannot name a practice admin, who may do whatever a caregiver may.
  const named = role === 'PracticeAdmin' ? 'PracticeUser' : role;
  const isNamed = sets.some(({ rolesAllowedToSpecify }) => rolesAllowedToSpecify.includes(named));
  if (role !== 'TenantAdmin' && !isNamed) throw new ForbiddenError();
}
