import type {
  CapabilityStatement,
  CapabilityStatementRestResource as Resource,
  CapabilityStatementRestResourceSearchParam as Parameter,
} from '@medplum/fhirtypes';
import { iso } from '../../platform/time/units';
import { VERSION } from '../../platform/version';
import { VITAL_SIGNS } from './observation';

function readable(type: Resource['type'], parameters: Record<string, Parameter['type']>): Resource {
  return {
    type,
    interaction: [{ code: 'read' }, { code: 'search-type' }],
    searchParam: Object.entries(parameters).map(([name, kind]) => ({ name, type: kind })),
  };
}

export function capabilityStatement(url: string, now: number): CapabilityStatement {
  const resource = [
    readable('Patient', { _id: 'token', name: 'string', family: 'string', given: 'string' }),
    readable('Device', {
      _id: 'token',
      patient: 'reference',
      identifier: 'token',
      status: 'token',
    }),
    {
      ...readable('Observation', {
        patient: 'reference',
        subject: 'reference',
        code: 'token',
        category: 'token',
        date: 'date',
      }),
      supportedProfile: VITAL_SIGNS.map(({ profile }) => profile),
      documentation: 'A search must name one patient. Results come oldest first.',
    },
  ];
  return {
    resourceType: 'CapabilityStatement',
    status: 'active',
    date: iso(now),
    kind: 'instance',
    software: { name: 'Nightward', version: VERSION },
    implementation: { description: 'Residents, their sensors and their vital signs', url },
    fhirVersion: '4.0.1',
    format: ['json'],
    rest: [
      {
        mode: 'server',
        security: { description: 'Send the bearer token from POST /api/auth/login.' },
        resource,
      },
    ],
  };
}
