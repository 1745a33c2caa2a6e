import * as z from 'zod';
import { personalDetails, type Detail } from '../personal-details';
import { clearable, type Clearable } from './clearable';

type Shape = typeof personalDetails.shape;

/** A resident's details in a request. They have no defaults, which would undo what is left out. */
export const detailChanges = z.object(
  Object.fromEntries(
    Object.entries(personalDetails.shape).map(([name, rule]) => [name, clearable(rule.unwrap())]),
  ) as { [D in Detail]: z.ZodOptional<Clearable<ReturnType<Shape[D]['unwrap']>>> },
);
