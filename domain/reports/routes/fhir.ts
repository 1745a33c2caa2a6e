import type { Bundle, CapabilityStatement, Device, Observation, Patient } from '@medplum/fhirtypes';
import * as z from 'zod';
import { EVERYONE } from '../../people/access/roles';
import type { RouteList } from '../../people/access/route';
import { id } from '../../platform/api/common';
import { patientIdIn } from '../fhir/search';

export const FHIR_JSON = 'application/fhir+json';

const MAX_COUNT = 1000;

const text = z.string().max(2000).optional();
const whole = z.coerce.number<number>().int().min(0);
const patient = z.string().max(300).transform(patientIdIn).pipe(id).optional();
const offset = whole.max(1e6).default(0);

/** A parameter that was passed over would widen the answer unnoticed, so it is refused instead. */
function search<Shape extends z.ZodRawShape>(shape: Shape) {
  const common = {
    _count: whole.default(100).transform((count) => Math.min(count, MAX_COUNT)),
    // The answer is always JSON, and has a total wherever one can be counted.
    _format: z.string().regex(/json/, 'Only JSON is served.').optional(),
    _pretty: text,
    _total: text,
  };
  return z.strictObject(
    { ...common, ...shape },
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `Not a supported search parameter: ${issue.keys.join(', ')}`
          : undefined,
    },
  );
}

function answering<Resource>(summary: string) {
  return { summary, roles: EVERYONE, produces: FHIR_JSON, response: z.custom<Resource>() };
}

export const fhirRoutes = {
  'GET /fhir/metadata': {
    ...answering<CapabilityStatement>('What this FHIR R4 server supports'),
    roles: 'public',
  },
  'GET /fhir/Patient': {
    ...answering<Bundle<Patient>>('Search residents, as FHIR Patients'),
    query: search({ _id: text, name: text, family: text, given: text, _offset: offset }),
  },
  'GET /fhir/Patient/{id}': answering<Patient>('A resident, by their userId'),
  'GET /fhir/Device': {
    ...answering<Bundle<Device>>('Search assigned sensors, as FHIR Devices'),
    query: search({ _id: text, patient, identifier: text, status: text, _offset: offset }),
  },
  'GET /fhir/Device/{id}': answering<Device>('An assigned sensor, by its patientDeviceId'),
  'GET /fhir/Observation': {
    ...answering<Bundle<Observation>>("Search one resident's heart and breath rates, oldest first"),
    query: search({
      patient,
      subject: patient,
      code: text,
      category: text,
      date: text,
      _sort: z.literal('date').optional(),
      _cursor: text,
    }),
  },
  'GET /fhir/Observation/{id}': answering<Observation>('One heart rate or breath rate'),
} satisfies RouteList;
