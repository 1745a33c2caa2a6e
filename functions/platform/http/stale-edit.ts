import { HttpError } from '../errors';

/**
 * Refuses an edit that was made over values which have changed since. `saved` has what each of
 * those fields now holds. It is not a ConflictError, which would be tried again.
 */
export function staleEdit(saved: Record<string, string> = {}): HttpError {
  const fields = Object.entries(saved).map(
    ([field, text]) => [field, `Now saved: ${text || 'empty'}`] as const,
  );
  return new HttpError(
    409,
    'Conflict',
    'Someone else has changed these settings since you opened them.',
    fields.length > 0 ? Object.fromEntries(fields) : undefined,
  );
}
