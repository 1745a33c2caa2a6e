import type { Caller } from '#domain/people/access/scope';
import { tenantDomain, type Tenant } from '#domain/people/tenant';
import { InvalidError, NotSignedInError } from '../../platform/errors';
import type { Exchange } from '../../platform/http/request';
import { findTenant } from '../tenant-store';
import { loadCaller } from './load-caller';
import { verifyToken } from './verify-token';

const TENANT_HEADER = 'x-tenant-domain';

/** The tenant that a request names, if there is such a tenant. */
export async function namedTenant(headers: Exchange['headers']): Promise<Tenant | undefined> {
  if (!headers[TENANT_HEADER]) throw new InvalidError('The X-Tenant-Domain header is required.');
  const domain = tenantDomain.safeParse(headers[TENANT_HEADER]);
  return domain.success ? findTenant(domain.data) : undefined;
}

/** The tenant comes from our record of the user. A header that names another is refused. */
export async function authenticate(headers: Exchange['headers']): Promise<Caller> {
  const token = /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const caller = token ? await loadCaller(await verifyToken(token)) : undefined;
  if (!caller) throw new NotSignedInError();
  if (headers[TENANT_HEADER] && (await namedTenant(headers))?.tenantId !== caller.tenantId) {
    throw new NotSignedInError();
  }
  return caller;
}
