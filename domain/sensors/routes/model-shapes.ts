import * as z from 'zod';
import { ROLES } from '../../people/access/roles';
import { requiredText } from '../../people/contact';
import { id, isoTime } from '../../platform/api/common';
import { MESSAGES } from '../../platform/messages';
import { COLLECTION_METHODS, DATA_TYPES, SPECIFYING_ROLES } from '../models/device-model';
import { MAX_AGE_DAYS, NEVER_EXPIRES } from '../models/retention';

const MAX_CHOICES = 100;
const MAX_DISPLAY_ORDER = 10_000;
const AGE_RULE = `Give a whole number of days, at most ${MAX_AGE_DAYS}.`;

const description = z.string().trim().max(1000);
const status = z.enum(['Active', 'Inactive']);

/** What can be said about each thing. On create the name is needed, and the rest has defaults. */
export const deviceFields = z
  .object({
    name: requiredText,
    description,
    status,
    /** 0 is the default, and -1 is never. */
    maxDataAgeDays: z.int(AGE_RULE).min(NEVER_EXPIRES, AGE_RULE).max(MAX_AGE_DAYS, AGE_RULE),
    sequentialFirmwareUpgrade: z.boolean(),
  })
  .partial();

export const setFields = z
  .object({
    name: requiredText,
    description,
    collectionMethod: z.enum(COLLECTION_METHODS),
    rolesAllowedToSpecify: z.array(z.enum(SPECIFYING_ROLES)).max(SPECIFYING_ROLES.length),
  })
  .partial();

export const setsOfProperty = z
  .array(z.object({ devicePropertySetId: id }), MESSAGES.requiredFields)
  .min(1, MESSAGES.requiredFields)
  .max(100);

export const propertyFields = z
  .object({
    name: requiredText,
    description,
    /** If empty, it is made from the name. */
    propertyCode: z.string().trim().max(64),
    dataType: z.enum(DATA_TYPES),
    devicePropertySet: setsOfProperty,
    additionalData: z.array(z.string().trim().min(1).max(100)).max(MAX_CHOICES),
    indexProperty: z.boolean(),
    required: z.boolean(),
    visibleToPatient: z.boolean(),
    visibleToSupplier: z.boolean(),
    visibleToPractice: z.boolean(),
    displayOrder: z.int().min(0).max(MAX_DISPLAY_ORDER),
    groupingProperty: z.boolean(),
    namevalidationRules: z.string().trim().max(200),
  })
  .partial();

export const propertyView = propertyFields.required().extend({
  devicePropertyId: z.string(),
  deviceDataModelId: z.string(),
  devicePropertySet: z.array(z.object({ devicePropertySetId: z.string(), name: z.string() })),
  /** Whether the server fills it in, so that a form has nothing to ask. */
  readOnly: z.boolean(),
});

export const setView = setFields.required().extend({
  devicePropertySetId: z.string(),
  deviceId: z.string(),
  rolesAllowedToSpecify: z.array(z.enum(ROLES)),
  deviceProperties: z.array(propertyView),
  /** What a form for this set starts with, by property code. */
  defaultValues: z.record(z.string(), z.string()),
});

export const deviceRow = deviceFields.required().extend({
  deviceId: z.string(),
  tenantId: z.string(),
  builtIn: z.boolean(),
  createdOn: isoTime,
});

export const deviceView = deviceRow.extend({
  currentRole: z.enum(ROLES),
  /** Its property sets. */
  properties: z.array(setView),
  deviceProperties: z.array(propertyView),
});

export type DeviceFields = z.infer<typeof deviceFields>;
export type SetFields = z.infer<typeof setFields>;
export type PropertyFields = z.infer<typeof propertyFields>;
export type PropertyView = z.infer<typeof propertyView>;
export type SetView = z.infer<typeof setView>;
export type DeviceRow = z.infer<typeof deviceRow>;
export type DeviceView = z.infer<typeof deviceView>;
