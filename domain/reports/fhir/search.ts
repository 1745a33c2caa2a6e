import { Temporal } from 'temporal-polyfill';
import { parseTime } from '../../platform/time/instant';
import { MINUTE, SECOND, type Range } from '../../platform/time/units';

/** How FHIR's search parameters are read. */

export const ALL_TIME: Range = { from: 0, to: Date.UTC(9999, 0) };

const DATE =
  /^(eq|ge|gt|le|lt|sa|eb)?(\d{4})(?:-(\d\d)(?:-(\d\d)(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)?)?)?)?$/;

/** The times that meet every one of these comma-separated conditions, if all can be read. */
export function readDates(text: string): Range | undefined {
  // An unescaped "+" in a query string arrives as a space.
  const conditions = text.replaceAll(' ', '+').split(',');
  // Several plain dates would mean "any of these", which is not one range.
  if (new Set(conditions.filter((condition) => /^(eq|\d)/.test(condition))).size > 1)
    return undefined;
  let { from, to } = ALL_TIME;
  for (const condition of conditions) {
    const range = readDate(condition);
    if (!range) return undefined;
    from = Math.max(from, range.from);
    to = Math.min(to, range.to);
  }
  return { from, to };
}

/** A date stands for all of its last part: `le2026-11` includes the whole of November. */
function readDate(condition: string): Range | undefined {
  const [, prefix, year, month, day, time, second, fraction] = DATE.exec(condition) ?? [];
  if (!year) return undefined;
  const date = `${year}-${month ?? '01'}-${day ?? '01'}`;
  const start = parseTime(date + (time ?? ''));
  if (start === undefined) return undefined;

  const end = time
    ? start + (fraction ? 1 : second ? SECOND : MINUTE)
    : Temporal.PlainDate.from(date)
        .add({ [day ? 'days' : month ? 'months' : 'years']: 1 })
        .toZonedDateTime('UTC').epochMilliseconds;
  switch (prefix) {
    case 'ge':
      return { ...ALL_TIME, from: start };
    case 'gt':
    case 'sa':
      return { ...ALL_TIME, from: end };
    case 'le':
      return { ...ALL_TIME, to: end };
    case 'lt':
    case 'eb':
      return { ...ALL_TIME, to: start };
    default:
      return { from: start, to: end };
  }
}

/** Whether any of these tokens (`code`, `system|code` or `system|`) fits. No tokens fit anything. */
export function matchesToken(tokens: string | undefined, system: string, code: string): boolean {
  const spellings = [code, `${system}|${code}`, `${system}|`];
  return tokens === undefined || tokens.split(',').some((token) => spellings.includes(token));
}

/** The id in `ID`, `Patient/ID` or a Patient's full address. */
export function patientIdIn(reference: string): string {
  return reference.replace(/^(https?:\/\/[^,]*\/)?Patient\//, '');
}
