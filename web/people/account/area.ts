import type { Area } from '../../shared/screen';
import { FirstSignIn } from './first-sign-in';

export const area: Area = { companion: FirstSignIn };
