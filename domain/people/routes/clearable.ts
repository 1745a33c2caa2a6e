import * as z from 'zod';

export type Clearable<S extends z.ZodType> = z.ZodType<
  z.output<S> | undefined,
  z.input<S> | '' | null | undefined
>;

/** Left out, such a field stays as it is. Null or empty text clears it. */
export function clearable<S extends z.ZodType>(schema: S): z.ZodOptional<Clearable<S>> {
  return z
    .preprocess(
      (value: z.input<S> | '' | null | undefined) =>
        value === '' || value === null ? undefined : value,
      schema.optional(),
    )
    .optional();
}
