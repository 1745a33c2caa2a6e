import { indexBy } from '#domain/platform/collections';
import { folded } from '#domain/platform/search';
import { toFhirPatient } from '#domain/reports/fhir/resources';
import { listPeople } from '../../people/directory/directory-store';
import { findUsers, getResident } from '../../people/users/user-store';
import type { Operation } from '../../platform/http/request';
import { auditReads } from './audit-reads';
import { searchSet, slice } from './bundle';

export const readPatient: Operation<'GET /fhir/Patient/{id}'> = async ({ caller, params }) => {
  const resident = await getResident(caller.scope, params.id);
  await auditReads(caller, 'Patient', [resident]);
  return toFhirPatient(resident, caller.role);
};

export const searchPatients: Operation<'GET /fhir/Patient'> = async ({ caller, query }) => {
  const ids = query._id?.split(',');
  // In order of creation, so that someone admitted between two pages shifts nobody.
  const matching = (await listPeople(caller.scope, 'createdOn')).filter(
    (person) =>
      person.role === 'Patient' &&
      (ids?.includes(person.userId) ?? true) &&
      hasWordStarting(person.fullName, query.name) &&
      hasWordStarting(person.lastName, query.family) &&
      hasWordStarting(person.firstName, query.given),
  );
  const { page, ...rest } = slice(
    matching.map(({ userId }) => userId),
    query,
  );
  const byId = indexBy(await findUsers(caller.scope, page), ({ userId }) => userId);
  const residents = page.flatMap((userId) => byId.get(userId) ?? []);
  await auditReads(caller, 'Patient', residents);
  const resources = residents.map((resident) => toFhirPatient(resident, caller.role));
  return searchSet('Patient', query, { resources, ...rest });
};

function hasWordStarting(name: string, starts: string | undefined): boolean {
  if (starts === undefined) return true;
  return starts.split(',').some((start) => ` ${folded(name)}`.includes(` ${folded(start)}`));
}
