/** An error whose message quotes no input, so that it may be logged. */
export class PlainError extends Error {
  override name = 'PlainError';
}
