import { accountRoutes } from '#domain/people/routes/accounts';
import { auditRoutes } from '#domain/people/routes/audit';
import { authRoutes } from '#domain/people/routes/auth';
import type { FunctionSpec } from '../function-spec';
import {
  APPEND_AUDIT,
  MANAGE_LOGINS,
  MANAGE_SOCKETS,
  SEND_EMAIL,
  apiFunction,
  bucket,
  read,
  readSecret,
  readWrite,
  userPool,
} from '../grants';

export const ACCOUNT_FUNCTIONS: FunctionSpec[] = [
  apiFunction('auth', 'Signing in and out', authRoutes, {
    // It also answers unknown paths, so that they get the API's own error shape.
    triggers: [{ kind: 'http', routes: ['ANY /{proxy+}'] }],
    grants: [userPool('AdminInitiateAuth', 'DescribeUserPoolClient'), MANAGE_SOCKETS],
    settings: ['PORTAL_URL'],
  }),
  apiFunction('accounts', 'Invites, signup, passwords and terms', accountRoutes, {
    grants: [
      MANAGE_LOGINS,
      userPool('AdminInitiateAuth', 'DescribeUserPoolClient'),
      MANAGE_SOCKETS,
      SEND_EMAIL,
      readSecret('captcha'),
    ],
  }),
  apiFunction('audit', 'Reading and exporting the audit log', auditRoutes, {
    grants: [read('audit'), bucket('exports', 'PutObject', 'GetObject')],
  }),
  {
    name: 'operator',
    description: 'Commands from the nightward command line',
    timeoutSeconds: 60,
    memoryMb: 512,
    triggers: [],
    grants: [readWrite('records'), readWrite('readings'), APPEND_AUDIT, MANAGE_LOGINS],
    settings: ['PORTAL_URL'],
  },
];
