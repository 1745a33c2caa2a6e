import type { Caller, Scope } from '#domain/people/access/scope';
import type { AuditEvent } from '#domain/people/audit';
import { formatName, asOwner, type User } from '#domain/people/user';
import { iso, type Range } from '#domain/platform/time/units';
import { EXPORT_LABELS, formatsFor, type ExportFormat } from '#domain/reports/exports/export-rules';
import type { Assignment } from '#domain/sensors/assignment';
import { getResident } from '../../people/users/user-store';
import { ForbiddenError, NotFoundError } from '../../platform/errors';
import { listAssignments } from '../../sensors/assignment-store';
import { findHealth, getAssignedSensor } from '../../sensors/sensor-store';

interface Wanted {
  residentId: string;
  mac: string;
}

/** Whose history is exported. A resident may have had the same sensor more than once. */
interface History {
  resident: User;
  assignments: Assignment[];
  latest: Assignment;
}

export interface Subject extends History {
  formats: ExportFormat[];
  friendlyName: string;
  firmwareVersion?: string;
}

export async function getHistory(scope: Scope, { residentId, mac }: Wanted): Promise<History> {
  const resident = await getResident(scope, residentId);
  const visible = await listAssignments(scope, { residentId });
  const assignments = visible.filter((assignment) => assignment.mac === mac);
  const latest = assignments.at(-1);
  if (!latest) throw new NotFoundError('Sensor');
  return { resident, assignments, latest };
}

/** What the caller may export right now. It refuses a `format` that they may not have. */
export async function getSubject(
  caller: Caller,
  wanted: Wanted,
  format?: ExportFormat,
): Promise<Subject> {
  const history = await getHistory(caller.scope, wanted);
  const sensor = await getAssignedSensor(history.latest);
  const formats = formatsFor(caller.role, sensor.params);
  if (format && !formats.includes(format))
    throw new ForbiddenError(`Export to ${EXPORT_LABELS[format]} is not enabled for you.`);
  const [health] = await findHealth([sensor]);
  const { friendlyName } = history.latest.settings;
  return { ...history, formats, friendlyName, firmwareVersion: health?.Fwvers };
}

export function exportEvent(
  { resident, latest }: Subject,
  format: ExportFormat,
  { from, to }: Range,
): AuditEvent {
  const { residentId, companyId } = asOwner(resident);
  return {
    action: 'history.export',
    summary: `Exported the history of ${formatName(resident)} to ${EXPORT_LABELS[format]}`,
    residentId,
    companyId,
    after: { format, mac: latest.mac, from: iso(from), to: iso(to) },
  };
}
