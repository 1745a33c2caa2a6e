import { fhirRoutes } from '#domain/reports/routes/fhir';
import { guestRoutes } from '#domain/sensors/routes/guests';
import type { FunctionSpec } from '../function-spec';
import { MANAGE_SOCKETS, SEND_EMAIL, apiFunction, read } from '../grants';

export const GUEST_FUNCTIONS: FunctionSpec[] = [
  apiFunction('guests', "Inviting guests and mapping a resident's sensors to them", guestRoutes, {
    grants: [MANAGE_SOCKETS, SEND_EMAIL],
  }),
  apiFunction('fhir', 'Residents, sensors and readings as FHIR R4', fhirRoutes, {
    // Other resource types, and writes, are refused in FHIR's own error shape.
    triggers: [{ kind: 'http', routes: ['ANY /fhir/{type}', 'ANY /fhir/{type}/{id}'] }],
    grants: [read('readings')],
    settings: ['PORTAL_URL'],
  }),
];
