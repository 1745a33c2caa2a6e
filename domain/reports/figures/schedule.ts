import type { User } from '../../people/user';
import { inZone } from '../../platform/time/zones';
import type { Assignment } from '../../sensors/assignment';
import type { CareSettings } from '../../sensors/care-settings';

/** Half an hour after a night ends, so that its last readings have arrived. */
const REPORT_TIME = '08:30';
const MONDAY = 1;

export type ReportKind = Exclude<CareSettings['enableReports'], 'None'>;

export interface Morning {
  /** YYYY-MM-DD where the resident is. It names the report, so no morning has two. */
  date: string;
  at: number;
}

/** The latest morning on which a report fell due, and the next. */
export function morningsAround(
  now: number,
  kind: ReportKind,
  zone: string,
): { latest: Morning; next: Morning } {
  const today = inZone(now, zone).toPlainDate();
  const [apart, daysSince] = kind === 'Daily' ? [1, 0] : [7, today.dayOfWeek - MONDAY];
  const morning = (turn: number): Morning => {
    const day = today.add({ days: turn * apart - daysSince });
    const time = day.toZonedDateTime({ timeZone: zone, plainTime: REPORT_TIME });
    return { date: day.toString(), at: time.epochMilliseconds };
  };
  const turn = morning(0).at <= now ? 0 : -1;
  return { latest: morning(turn), next: morning(turn + 1) };
}

/** A new assignment starts with the Enable Reports of its resident's profile. */
export function withResidentReports({ customData }: User, assignment: Assignment): Assignment {
  const enableReports = customData['Enable Reports'];
  if (enableReports !== 'Daily' && enableReports !== 'Weekly') return assignment;
  return { ...assignment, settings: { ...assignment.settings, enableReports } };
}
