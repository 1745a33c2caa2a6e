import { directoryRoutes } from '#domain/people/routes/directory';
import { getCompanies } from '../people/directory/get-companies';
import { getUsers } from '../people/directory/get-users';
import { serve } from '../people/sign-in/serve';

export const handler = serve(directoryRoutes, {
  'GET /user/user': getUsers,
  'GET /user/supplier': getCompanies,
});
