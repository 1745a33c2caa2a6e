/** The value, or nothing if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A whole string, which is left alone, or a bare word for a number that JSON cannot hold. */
const STRING_OR_NON_FINITE = /"(?:[^"\\]|\\.)*"?|[+-]?\b(?:nan(?:\(\w*\))?|inf(?:inity)?)/gi;

/** The same, reading `NaN` and `inf` as null. Python and C print them, and one must not cost a message. */
export function parseSensorJson(text: string): unknown {
  const nulled = (match: string): string => (match.startsWith('"') ? match : 'null');
  return parseJson(text) ?? parseJson(text.replace(STRING_OR_NON_FINITE, nulled));
}
