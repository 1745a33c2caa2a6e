import type { Role } from '#domain/people/access/roles';
import { builtInFields } from '#domain/people/custom-fields';
import { sortedBy } from '#domain/platform/search';
import { iso } from '#domain/platform/time/units';
import { SERVER_KEPT_CODES } from '#domain/sensors/models/built-in-models';
import {
  isVisibleTo,
  type DeviceModel,
  type Property,
  type PropertySet,
} from '#domain/sensors/models/device-model';
import type {
  DeviceRow,
  DeviceView,
  PropertyView,
  SetView,
} from '#domain/sensors/routes/model-shapes';

const SETS_WITH_DEFAULTS = ['thresholds', 'params'];

export function viewRow(model: DeviceModel): DeviceRow {
  const { propertySets, properties, expiredBefore, createdAt, version, ...rest } = model;
  return { ...rest, createdOn: iso(createdAt) };
}

export function viewDevice(model: DeviceModel, role: Role): DeviceView {
  return {
    ...viewRow(model),
    currentRole: role,
    properties: model.propertySets.map((set) => viewSet(model, set, role)),
    deviceProperties: viewProperties(model, role),
  };
}

export function viewSet(
  model: DeviceModel,
  { propertyIds, ...set }: PropertySet,
  role: Role,
): SetView {
  const deviceProperties = viewProperties(model, role).filter(({ devicePropertyId }) =>
    propertyIds.includes(devicePropertyId),
  );
  const defaults = builtInFields('Supplier').filter(
    ({ name }) =>
      SETS_WITH_DEFAULTS.includes(set.name.toLowerCase()) &&
      deviceProperties.some(({ propertyCode }) => propertyCode === name),
  );
  const defaultValues = Object.fromEntries(defaults.map((each) => [each.name, each.defaultValue]));
  return { ...set, deviceId: model.deviceId, deviceProperties, defaultValues };
}

export function viewProperties(model: DeviceModel, role: Role): PropertyView[] {
  const visible = model.properties.filter((property) => isVisibleTo(role, property));
  return sortedBy(visible, ({ displayOrder }) => displayOrder).map((property) =>
    viewProperty(model, property),
  );
}

export function viewProperty(model: DeviceModel, property: Property): PropertyView {
  const sets = model.propertySets.filter(({ propertyIds }) =>
    propertyIds.includes(property.devicePropertyId),
  );
  return {
    groupingProperty: false,
    namevalidationRules: '',
    ...property,
    deviceDataModelId: model.deviceId,
    devicePropertySet: sets.map(({ devicePropertySetId, name }) => ({ devicePropertySetId, name })),
    readOnly: model.builtIn && SERVER_KEPT_CODES.test(property.propertyCode),
  };
}
