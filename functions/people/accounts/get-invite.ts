import type { Operation } from '../../platform/http/request';
import { viewUser } from '../users/views';
import { openInvite } from './open-invite';

export const getInvite: Operation<'GET /user/invite/{code}'> = async ({ params }) => {
  const { invite, inviter, company, resident } = await openInvite(params.code);
  const { fullName, canViewSensitiveData, localPasswordSet, loggableAccount } =
    await viewUser(inviter);
  return {
    emailAddress: invite.emailAddress,
    role: invite.role,
    companyName: company?.name,
    resident: resident && { firstName: resident.firstName, lastName: resident.lastName },
    referrerUser: { fullName, canViewSensitiveData, localPasswordSet, loggableAccount },
  };
};
