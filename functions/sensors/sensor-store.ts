import type { Scope } from '#domain/people/access/scope';
import type { Assignment } from '#domain/sensors/assignment';
import type { SensorHealth } from '#domain/sensors/health';
import type { Sensor } from '#domain/sensors/sensor';
import type { Write } from '../platform/dynamo/commit';
import type { Key } from '../platform/dynamo/item';
import { records } from '../platform/dynamo/tables';
import { NotFoundError } from '../platform/errors';

export const sensorKey = (mac: string): Key => ({ pk: `sensor#${mac}`, sk: 'sensor' });
const healthKey = (mac: string): Key => ({ pk: `sensor#${mac}`, sk: 'health' });

/** Hardware as such is the manufacturer's. Everyone else reaches it through an assignment. */
export async function getSensor(scope: Scope, mac: string): Promise<Sensor> {
  const sensor = await records.get<Sensor>(sensorKey(mac));
  if (scope.kind !== 'tenant' || sensor?.tenantId !== scope.tenantId)
    throw new NotFoundError('Sensor');
  return sensor;
}

/** The sensors behind assignments that the caller has already been allowed to see. */
export function findAssignedSensors(assignments: Assignment[]): Promise<Sensor[]> {
  return records.getMany<Sensor>(assignments.map(({ mac }) => sensorKey(mac)));
}

export async function getAssignedSensor(assignment: Assignment): Promise<Sensor> {
  const [sensor] = await findAssignedSensors([assignment]);
  if (!sensor) throw new NotFoundError('Sensor');
  return sensor;
}

/** The last health report of each of these sensors that has sent one. */
export function findHealth(sensors: Sensor[]): Promise<SensorHealth[]> {
  return records.getMany<SensorHealth>(sensors.map(({ mac }) => healthKey(mac)));
}

/** A tenant's hardware, by MAC. `fields` keeps the read small. */
export function listSensors<Field extends keyof Sensor = keyof Sensor>(
  tenantId: string,
  limit: number,
  fields?: Field[],
): Promise<Pick<Sensor, Field>[]> {
  return records.query({ index: 'byTenant', pk: `sensors#${tenantId}`, limit, attributes: fields });
}

export function saveSensor(sensor: Sensor): Write {
  const byTenant = { pk: `sensors#${sensor.tenantId}`, sk: sensor.mac };
  return records.save({ ...sensorKey(sensor.mac), byTenant }, sensor);
}

export function putHealth(reports: SensorHealth[]): Promise<void> {
  return records.putAll(reports.map((report) => [healthKey(report.mac), report]));
}

/** Whoever's they are. `fields` keeps the read small. */
export function systemSensors<Field extends keyof Sensor = keyof Sensor>(
  macs: string[],
  fields?: Field[],
): Promise<Pick<Sensor, Field>[]> {
  return records.getMany(macs.map(sensorKey), fields);
}

export function systemSensor(mac: string): Promise<Sensor | undefined> {
  return records.get<Sensor>(sensorKey(mac));
}
