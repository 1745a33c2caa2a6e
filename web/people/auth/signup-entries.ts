import { isValidPassword } from '#domain/people/password';
import { MESSAGES } from '#domain/platform/messages';
import type { Problems } from '../../shared/fields/problems';

export interface SignupEntries {
  firstName: string;
  lastName: string;
  password: string;
  confirmation: string;
  acceptsTerms: boolean;
  acceptsPrivacy: boolean;
  captchaToken: string;
}

/** The first thing that is wrong. The address comes from the invite, so it cannot be. */
export function firstProblem(entries: SignupEntries): Problems<SignupEntries> {
  if (!entries.firstName.trim()) return { firstName: MESSAGES.signupName };
  if (!entries.lastName.trim()) return { lastName: MESSAGES.signupName };
  if (!isValidPassword(entries.password)) return { password: MESSAGES.signupPassword };
  if (entries.password !== entries.confirmation) return { confirmation: MESSAGES.signupMismatch };
  if (!entries.captchaToken) return { captchaToken: MESSAGES.signupCaptcha };
  if (!entries.acceptsTerms) return { acceptsTerms: MESSAGES.signupTerms };
  if (!entries.acceptsPrivacy) return { acceptsPrivacy: MESSAGES.signupPrivacy };
  return {};
}
