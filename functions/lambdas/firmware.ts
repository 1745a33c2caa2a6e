import { firmwareRoutes } from '#domain/sensors/routes/firmware';
import {
  getOneRollout,
  getRolloutSensors,
  getRollouts,
} from '../monitoring/rollouts/read-rollouts';
import { startRollout } from '../monitoring/rollouts/start-rollout';
import { steerRollout } from '../monitoring/rollouts/steer-rollout';
import { serve } from '../people/sign-in/serve';
import { deleteFirmware, updateFirmware } from '../sensors/firmware/change-firmware';
import { completeUpload, createFirmware, startUpload } from '../sensors/firmware/create-firmware';
import { getFirmwareList, getMedia, getOneFirmware } from '../sensors/firmware/read-firmware';

export const handler = serve(firmwareRoutes, {
  'GET /user/firmware': getFirmwareList,
  'GET /user/firmware/{id}': getOneFirmware,
  'POST /user/firmware': createFirmware,
  'POST /user/firmware-uploads': startUpload,
  'POST /user/firmware-uploads/{id}/complete': completeUpload,
  'PUT /user/firmware': updateFirmware,
  'DELETE /user/firmware': deleteFirmware,
  'GET /user/firmware-media': getMedia,
  'GET /rollouts': getRollouts,
  'POST /rollouts': startRollout,
  'GET /rollouts/{id}': getOneRollout,
  'GET /rollouts/{id}/sensors': getRolloutSensors,
  'POST /rollouts/{id}/pause': steerRollout('pause'),
  'POST /rollouts/{id}/resume': steerRollout('resume'),
  'POST /rollouts/{id}/cancel': steerRollout('cancel'),
});
