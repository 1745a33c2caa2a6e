import { Temporal } from 'temporal-polyfill';

export const DEFAULT_ZONE = 'America/Chicago';

/** The display names that profiles may hold in place of an IANA name. */
export const ZONES_BY_DISPLAY_NAME: Record<string, string> = {
  'Hawaiian Standard Time': 'Pacific/Honolulu',
  'Alaskan Standard Time': 'America/Anchorage',
  'Pacific Standard Time': 'America/Los_Angeles',
  'US Mountain Standard Time': 'America/Phoenix',
  'Mountain Standard Time': 'America/Denver',
  'Central Standard Time': DEFAULT_ZONE,
  'Eastern Standard Time': 'America/New_York',
  'Atlantic Standard Time': 'America/Halifax',
  'Newfoundland Standard Time': 'America/St_Johns',
  GMT: 'UTC',
  'GMT Standard Time': 'Europe/London',
  'W. Europe Standard Time': 'Europe/Berlin',
  'FLE Standard Time': 'Europe/Helsinki',
  'South Africa Standard Time': 'Africa/Johannesburg',
  'Arabian Standard Time': 'Asia/Dubai',
  'India Standard Time': 'Asia/Kolkata',
  'Nepal Standard Time': 'Asia/Kathmandu',
  'Singapore Standard Time': 'Asia/Singapore',
  'China Standard Time': 'Asia/Shanghai',
  'Tokyo Standard Time': 'Asia/Tokyo',
  'W. Australia Standard Time': 'Australia/Perth',
  'AUS Central Standard Time': 'Australia/Darwin',
  'Cen. Australia Standard Time': 'Australia/Adelaide',
  'E. Australia Standard Time': 'Australia/Brisbane',
  'AUS Eastern Standard Time': 'Australia/Sydney',
  'Tasmania Standard Time': 'Australia/Hobart',
  'New Zealand Standard Time': 'Pacific/Auckland',
};

export function inZone(time: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone);
}

/** The zone that a display name, IANA name or fixed offset stands for, if any. */
export function resolveZone(name: string): string | undefined {
  if (Object.hasOwn(ZONES_BY_DISPLAY_NAME, name)) return ZONES_BY_DISPLAY_NAME[name];
  try {
    return inZone(0, name).timeZoneId;
  } catch {
    return undefined;
  }
}

/** The fixed offset of a zone's standard time, for people who have turned daylight saving off. */
export function standardOffset(zone: string, now: number): string {
  const today = inZone(now, zone);
  const january = today.with({ month: 1 });
  const july = today.with({ month: 7 });
  return (january.offsetNanoseconds <= july.offsetNanoseconds ? january : july).offset;
}
