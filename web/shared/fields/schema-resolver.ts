import { zodResolver } from '@hookform/resolvers/zod';
import type { FieldErrors, FieldValues, Resolver } from 'react-hook-form';
import type * as z from 'zod';
import { namedDefault } from '#domain/platform/api/default-message';

/**
 * Checks a form with its route's schema, in the server's words. What is sent is what was typed,
 * since the server runs the schema again. Import the route's own list, never all of the routes.
 */
export function schemaResolver<Values extends FieldValues>(
  schema: z.ZodType<unknown, FieldValues>,
): Resolver<Values> {
  const resolve = zodResolver(schema, { error: namedDefault }, { raw: true }) as Resolver<Values>;
  return async (values, ...rest) => {
    const { errors } = await resolve(values, ...rest);
    // zodResolver sorts by the length of the name, but the first field at fault is to be announced.
    const order = Object.keys(values);
    const faults = Object.entries(errors).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
    return faults.length === 0
      ? { values, errors: {} }
      : { values: {}, errors: Object.fromEntries(faults) as FieldErrors<Values> };
  };
}
