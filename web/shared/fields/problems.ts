import { get, set, type FieldErrors, type FieldPath, type FieldValues } from 'react-hook-form';
import { MESSAGES } from '#domain/platform/messages';

/** What is wrong, by the name of the field at fault. `root` is the form as a whole. */
export type Problems<Values extends FieldValues> = Partial<
  Record<FieldPath<Values> | 'root', string>
>;

/** A problem for each of these fields that is empty. */
export function missing<Values extends FieldValues>(
  values: Values,
  names: readonly FieldPath<Values>[],
): Problems<Values> {
  const empty = names.filter((name) => !String(get(values, name, '')).trim());
  return Object.fromEntries(
    empty.map((name) => [name, MESSAGES.requiredFields]),
  ) as Problems<Values>;
}

/** As react-hook-form keeps them, which is nested like the values. */
export function toErrors<Values extends FieldValues>(
  problems: Problems<Values>,
): FieldErrors<Values> {
  const errors = {};
  for (const [name, message] of Object.entries(problems)) {
    if (message) set(errors, name, { type: 'validate', message });
  }
  return errors;
}

/** The one message to announce. An empty field comes before a wrong one. */
export function leadingMessage(errors: object): string | undefined {
  const messages = listMessages(errors);
  return messages.find((text) => text === MESSAGES.requiredFields) ?? messages[0];
}

function listMessages(errors: unknown): string[] {
  if (typeof errors !== 'object' || !errors) return [];
  if ('message' in errors && typeof errors.message === 'string') return [errors.message];
  return Object.values(errors).flatMap(listMessages);
}
