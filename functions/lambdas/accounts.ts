import { accountRoutes } from '#domain/people/routes/accounts';
import { activate } from '../people/accounts/activate';
import { agreeTo } from '../people/accounts/agree';
import { newChallenge } from '../people/accounts/captcha';
import { getInvite } from '../people/accounts/get-invite';
import { register } from '../people/accounts/register';
import { resendCode } from '../people/accounts/resend-code';
import { resetPassword } from '../people/accounts/reset-password';
import { sendInvite } from '../people/accounts/send-invite';
import { sendResetCode } from '../people/accounts/send-reset-code';
import { updatePassword } from '../people/accounts/update-password';
import { serve } from '../people/sign-in/serve';

export const handler = serve(accountRoutes, {
  'POST /user/password/send-reset-code': sendResetCode,
  'POST /user/password/reset': resetPassword,
  'PUT /user/updatepassword': updatePassword,
  'POST /user/invite': sendInvite,
  'GET /user/invite/{code}': getInvite,
  'GET /user/captcha': newChallenge,
  'POST /user/register': register,
  'POST /user/register/send-code': resendCode,
  'PUT /user/activate': activate,
  'PUT /user/terms-agreement': agreeTo('T&C accepted', 'terms and conditions'),
  'PUT /user/privacy-agreement': agreeTo('Privacy Policy Accepted', 'privacy policy'),
});
