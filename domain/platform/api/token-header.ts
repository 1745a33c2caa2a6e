/** The token header of an answer. API Gateway may rename a function's `Authorization` header. */
export function authorizationIn(
  header: (name: string) => string | null | undefined,
): string | undefined {
  return header('authorization') ?? header('x-amzn-remapped-authorization') ?? undefined;
}
