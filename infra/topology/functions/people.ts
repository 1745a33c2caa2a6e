import { companyRoutes } from '#domain/people/routes/companies';
import { profileRoutes } from '#domain/people/routes/profiles';
import { userRoutes } from '#domain/people/routes/users';
import type { FunctionSpec } from '../function-spec';
import { MANAGE_LOGINS, MANAGE_SOCKETS, apiFunction, userPool } from '../grants';
import { ERASURE_GRANTS } from './residents';

export const PEOPLE_FUNCTIONS: FunctionSpec[] = [
  apiFunction(
    'users',
    'People, companies, practices, custom fields and who looks after whom',
    { ...userRoutes, ...companyRoutes, ...profileRoutes },
    {
      grants: [
        MANAGE_LOGINS,
        userPool('AdminUpdateUserAttributes'),
        MANAGE_SOCKETS,
        { on: 'onCallTopics', actions: ['sns:DeleteTopic'] },
        ...ERASURE_GRANTS,
      ],
    },
  ),
];
