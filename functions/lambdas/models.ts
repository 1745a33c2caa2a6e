import { modelRoutes } from '#domain/sensors/routes/models';
import { serve } from '../people/sign-in/serve';
import {
  createProperty,
  deleteProperty,
  updateProperty,
} from '../sensors/models/change-properties';
import { createSet, deleteSet, updateSet } from '../sensors/models/change-sets';
import { createDevice } from '../sensors/models/create-device';
import { deleteDevice } from '../sensors/models/delete-device';
import { duplicateDevice } from '../sensors/models/duplicate-device';
import {
  getDevice,
  getProperty,
  getSet,
  listDevices,
  listProperties,
  listSets,
} from '../sensors/models/read-models';
import { updateDevice } from '../sensors/models/update-device';

export const handler = serve(modelRoutes, {
  'GET /user/device': listDevices,
  'GET /user/device/{id}': getDevice,
  'POST /user/device': createDevice,
  'PUT /user/device': updateDevice,
  'DELETE /user/device': deleteDevice,
  'POST /user/device/duplicate': duplicateDevice,
  'GET /user/devicepropertyset': listSets,
  'GET /user/devicepropertyset/{id}': getSet,
  'POST /user/devicepropertyset': createSet,
  'PUT /user/devicepropertyset': updateSet,
  'DELETE /user/devicepropertyset': deleteSet,
  'GET /user/deviceproperty': listProperties,
  'GET /user/deviceproperty/{id}': getProperty,
  'POST /user/deviceproperty': createProperty,
  'PUT /user/deviceproperty': updateProperty,
  'DELETE /user/deviceproperty': deleteProperty,
});
