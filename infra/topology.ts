import type { FunctionSpec } from './topology/function-spec';
import { ACCOUNT_FUNCTIONS } from './topology/functions/accounts';
import { ALARM_FUNCTIONS } from './topology/functions/alarms';
import { DATA_FUNCTIONS } from './topology/functions/data';
import { DIRECTORY_FUNCTIONS } from './topology/functions/directory';
import { EXPORT_FUNCTIONS } from './topology/functions/exports';
import { FIRMWARE_FUNCTIONS } from './topology/functions/firmware';
import { FLEET_FUNCTIONS } from './topology/functions/fleet';
import { GUEST_FUNCTIONS } from './topology/functions/guests';
import { MODEL_FUNCTIONS } from './topology/functions/models';
import { NIGHT_FUNCTIONS } from './topology/functions/nights';
import { NOTICE_FUNCTIONS } from './topology/functions/notices';
import { operationFunctions } from './topology/functions/operations';
import { PEOPLE_FUNCTIONS } from './topology/functions/people';
import { READING_FUNCTIONS } from './topology/functions/readings';
import { REPORT_FUNCTIONS } from './topology/functions/reports';
import { RESIDENT_FUNCTIONS } from './topology/functions/residents';
import { SENSOR_FUNCTIONS } from './topology/functions/sensors';

/** The system's wiring, as plain data. The CDK stacks and the local stack are both built from it. */

export { CANARY_TOPIC, DATA_FORMAT, newerFormatMessage } from '#domain/operations/operations';
export * from './topology/edge';
export * from './topology/function-spec';
export * from './topology/iot';
export * from './topology/resources';

const PRODUCT_FUNCTIONS: FunctionSpec[] = [
  ...ACCOUNT_FUNCTIONS,
  ...PEOPLE_FUNCTIONS,
  ...READING_FUNCTIONS,
  ...ALARM_FUNCTIONS,
  ...FLEET_FUNCTIONS,
  ...RESIDENT_FUNCTIONS,
  ...DIRECTORY_FUNCTIONS,
  ...NOTICE_FUNCTIONS,
  ...SENSOR_FUNCTIONS,
  ...EXPORT_FUNCTIONS,
  ...DATA_FUNCTIONS,
  ...MODEL_FUNCTIONS,
  ...FIRMWARE_FUNCTIONS,
  ...GUEST_FUNCTIONS,
  ...NIGHT_FUNCTIONS,
  ...REPORT_FUNCTIONS,
];

export const FUNCTIONS = [...PRODUCT_FUNCTIONS, ...operationFunctions(PRODUCT_FUNCTIONS)];
