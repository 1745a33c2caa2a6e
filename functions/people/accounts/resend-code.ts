import { randomUUID } from 'node:crypto';
import { MESSAGES } from '#domain/platform/messages';
import type { Operation } from '../../platform/http/request';
import { Attempts } from '../sign-in/attempt-store';
import { namedTenant } from '../sign-in/authenticate';
import { resendSignUpCode } from './codes';
import { findInviteTo } from './invite-store';

export const resendCode: Operation<'POST /user/register/send-code'> = async ({ body, headers }) => {
  const tenant = await namedTenant(headers);
  if (tenant) {
    const { tenantId } = tenant;
    await new Attempts('codeRequest', tenantId, body.email).spend();
    const invite = await findInviteTo({ tenantId, emailAddress: body.email });
    await resendSignUpCode(invite?.registration ? invite.userId : randomUUID());
  }
  return { message: MESSAGES.codeResent };
};
