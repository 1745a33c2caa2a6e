import type { Verdict } from './baseline';
import type { Measure } from './measure';

export const MEASURE_NAMES: Record<Measure, string> = {
  heartRate: 'Heart rate',
  breathRate: 'Breath rate',
  minutesInBed: 'Time in bed',
};

/** "8 h 5 min", "8 h" or "40 min". */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), Math.round(minutes % 60)];
  if (hours === 0) return `${rest} min`;
  return rest === 0 ? `${hours} h` : `${hours} h ${rest} min`;
}

export function formatFigure(measure: Measure, figure: number): string {
  return measure === 'minutesInBed' ? formatMinutes(figure) : String(figure);
}

/** "15 to 17". */
export function formatUsual(measure: Measure, usual: NonNullable<Verdict['usual']>): string {
  return `${formatFigure(measure, usual.low)} to ${formatFigure(measure, usual.high)}`;
}

/** Why a night is on the watch list, if this measure put it there: "breath rate 21, usually 15 to 17". */
export function reasonFor(measure: Measure, verdict: Verdict): string | undefined {
  const { value, usual, isFlagged } = verdict;
  if (!isFlagged || value === undefined || !usual) return undefined;
  const name = MEASURE_NAMES[measure].toLowerCase();
  return `${name} ${formatFigure(measure, value)}, usually ${formatUsual(measure, usual)}`;
}

const EVENING = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

/** "Night of Thursday 24 December". */
export function nightTitle(date: string): string {
  return `Night of ${EVENING.format(Date.parse(date)).replace(',', '')}`;
}
