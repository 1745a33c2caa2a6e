import * as z from 'zod';
import { MESSAGES } from '../platform/messages';
import { LIMITED_VITALS, THRESHOLD_CODES } from './thresholds';

/** Apart from the limits themselves, so that the portal can use those without loading zod. */
export const thresholds = z
  .partialRecord(z.enum(THRESHOLD_CODES), z.number(MESSAGES.thresholdRange))
  .superRefine((limits, context) => {
    for (const { min, max, lowest, highest } of Object.values(LIMITED_VITALS)) {
      for (const code of [min, max]) {
        const limit = limits[code] ?? lowest;
        if (limit < lowest || limit > highest) {
          context.addIssue({ code: 'custom', path: [code], message: MESSAGES.thresholdRange });
        }
      }
      if ((limits[min] ?? -Infinity) > (limits[max] ?? Infinity)) {
        context.addIssue({
          code: 'custom',
          path: [min],
          message: 'A minimum cannot be above its maximum.',
        });
      }
    }
  });
