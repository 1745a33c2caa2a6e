import { guestRoutes } from '#domain/api/routes/guests';
import { serve } from '../platform/http/serve';
import { answerInvitation } from './answer-invitation';
import { chooseNotices } from './choose-notices';
import { inviteGuest } from './invite-guest';
import { listObservees, listObservers, listSensors } from './list-invitations';
import { mapSensor } from './map-sensors';
import { revokeGuest } from './revoke-guest';

export const handler = serve(guestRoutes, {
  'GET /observer/observers': listObservers,
  'GET /observer/observees': listObservees,
  'GET /observer/sensors': listSensors,
  'POST /observer': inviteGuest,
  'PUT /observer': answerInvitation,
  'PUT /observer/map': mapSensor,
  'PUT /observer/notices': chooseNotices,
  'DELETE /observer': revokeGuest,
});
