import { openApiDocument } from '#domain/api/openapi';
import { ROUTES } from '#domain/api/routes';
import { authRoutes } from '#domain/people/routes/auth';
import { VERSION } from '#domain/platform/version';
import { refreshToken } from '../people/sign-in/refresh-token';
import { serve } from '../people/sign-in/serve';
import { signIn } from '../people/sign-in/sign-in';
import { signOut } from '../people/sign-in/sign-out';
import { once } from '../platform/cache';

export const handler = serve(authRoutes, {
  'POST /auth/login': signIn,
  'POST /auth/refresh-token': refreshToken,
  'POST /auth/logout': signOut,
  'GET /openapi.json': once(async () => openApiDocument(ROUTES, VERSION)),
});
