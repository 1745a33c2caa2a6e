import * as z from 'zod';
import {
  MAX_PAGE_SIZE,
  id,
  isoTime,
  pageQuery,
  sortOrder,
  timeZone,
} from '../../platform/api/common';
import { DATA_TYPES } from '../../sensors/models/device-model';
import { AGGREGATION_TYPES, GROUP_TYPES } from '../device-data/aggregate';
import { OPERATORS } from '../device-data/criteria';

const MAX_PROPERTIES = 200;
const MAX_CRITERIA = 50;
const MAX_GROUPS = 10;

export const propertyCode = z.string().min(1).max(100);

const operand = z.union([z.string().max(1000), z.number(), z.boolean()]).nullish();

const criteria = z
  .array(
    z.object({
      key: propertyCode,
      operator: z.enum(OPERATORS),
      value: operand,
      valueFrom: operand,
      valueTo: operand,
      /** The property's own type decides how values are read. */
      isDateValue: z.boolean().nullish(),
      dateTimeRangeValue: z.object({ from: z.string().max(64), to: z.string().max(64) }).nullish(),
    }),
  )
  .max(MAX_CRITERIA)
  .default([]);

// Strict, because a misspelt part of a group would otherwise widen the query unnoticed.
const innerGroup = z.strictObject({
  operator: z.enum(['And', 'Or']).default('And'),
  deviceCriteria: criteria,
});

export const userIds = z.array(id).max(MAX_PAGE_SIZE);

/** Which records of which model. */
export const dataSelection = z.object({
  deviceDataModelId: id,
  devicePropertySetId: id.nullish(),
  devicePropertyCodes: z.array(propertyCode).max(MAX_PROPERTIES).nullish(),
  dataTypes: z.array(z.enum(DATA_TYPES)).max(DATA_TYPES.length).nullish(),
  ownerFilter: z.object({ users: userIds.nullish() }).nullish(),
  supplierId: id.nullish(),
  /** Only the sensors that are this device. */
  deviceId: id.nullish(),
  /** Or those of any device with this label: the part of its name before the first dash. */
  device: z.string().max(200).nullish(),
  deviceCriteria: criteria,
  deviceCriteriaGroup: innerGroup
    .extend({ groups: z.array(innerGroup).max(MAX_GROUPS).optional() })
    .nullish(),
});

export type DataSelection = z.output<typeof dataSelection>;

export const dataOrder = z.object({
  sortBy: z.string().max(120).default('maxValueProvidedOn'),
  sortOrder: sortOrder.default('ASC'),
});

export const dataPageQuery = pageQuery.extend(dataOrder.shape);

export type DataPageQuery = z.output<typeof dataPageQuery>;

export const aggregateSelection = dataSelection.extend({
  aggregationPropertyOptions: z
    .array(
      z.object({
        propertyCode,
        aggregationType: z.enum(AGGREGATION_TYPES),
        alias: propertyCode.optional(),
      }),
    )
    .min(1)
    .max(MAX_CRITERIA),
  groupingPropertyOptions: z
    .array(z.object({ propertyCode, groupType: z.enum(GROUP_TYPES).optional() }))
    .max(5)
    .default([]),
  /** The property whose order decides First and Last. By default, the records' times. */
  firstOrLastAggregationTypeSortBy: z.string().max(120).nullish(),
  timezone: timeZone.optional(),
  currentUserTimeZone: timeZone.optional(),
});

export const recordView = z.object({
  deviceDataId: z.string(),
  deviceDataModelId: z.string(),
  devicePropertySetId: z.string().nullable(),
  data: z.record(
    z.string(),
    z.object({
      value: z.unknown(),
      valueProvidedOn: isoTime,
      reference: z.string().nullable(),
      link: z.string().nullable(),
    }),
  ),
  /** Null for an aggregate over several people. */
  owner: z.object({ userId: z.string(), fullName: z.string() }).nullable(),
  minValueProvidedOn: isoTime,
  maxValueProvidedOn: isoTime,
});

export type RecordView = z.infer<typeof recordView>;
