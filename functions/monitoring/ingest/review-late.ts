import { makeAlarmId, alarmEnd } from '#domain/alarms/alarm';
import type { Judgement, Memory } from '#domain/alarms/judge';
import { LateReview } from '#domain/alarms/late-review';
import type { AlarmPolicy } from '#domain/alarms/policy';
import type { KnownAlarm } from '#domain/alarms/review';
import { RULE_TYPES } from '#domain/alarms/types';
import { groupBy, indexBy } from '#domain/platform/collections';
import { DAY, SECOND, floorTo, type Range } from '#domain/platform/time/units';
import type { Assignment } from '#domain/sensors/assignment';
import type { Reading } from '#domain/sensors/reading';
import { alarmsAround } from '../../alarms/alarm-store';
import { storedReadings, type OpenHead } from '../../readings/history';

/** How many stored hours are read past late readings to learn how an alarm in them ends. */
const MAX_HOURS_FOLLOWED = 24;

export interface LateResult extends Judgement {
  /** The late readings that were not already stored. */
  unseen: Reading[];
}

/**
 * Judges readings that fill an earlier gap together with their stored neighbours. Repeats are
 * judged too: after a crash, the first attempt may have stored them and got no further.
 */
export async function reviewLate(
  assignment: Assignment,
  head: OpenHead & Memory,
  late: Reading[],
  policy: AlarmPolicy,
): Promise<LateResult> {
  const { newestAt, presence, rules } = head;
  let result: LateResult = { unseen: [], findings: [], presence, rules };
  // A day at a time bounds what is held in memory, however widely a message is spread.
  for (const ofDay of groupBy(late, ({ t }) => floorTo(t, DAY)).values()) {
    const memory = { ...result, newestAt };
    const review = new LateReview(ofDay, late, memory, policy, assignment.limitsChangedAt);
    const reach = { from: review.around.from, to: newestAt + SECOND };
    const known = await knownAlarms(assignment, reach, result);

    let stored: Reading[] = [];
    let outcome: Judgement | undefined;
    let hoursFollowed = 0;
    for await (const { readings, end } of stretchesFrom(review.around, assignment, head)) {
      stored = stored.concat(readings);
      if (end >= newestAt) continue;
      outcome =
        ++hoursFollowed === MAX_HOURS_FOLLOWED
          ? review.stopAt(end, stored, known)
          : review.upTo(end, stored, known);
      if (outcome) break;
    }
    outcome ??= review.stopAt(newestAt, stored, known);

    const seen = new Set(stored.map(({ t }) => t));
    result = {
      ...outcome,
      findings: [...result.findings, ...outcome.findings],
      unseen: [...result.unseen, ...ofDay.filter(({ t }) => !seen.has(t))],
    };
  }
  return result;
}

/**
 * What is stored in a range, and then each later hour up to the head, with the time that each
 * reaches. Most reviews stop with the range, and so never read the rest.
 */
async function* stretchesFrom(
  range: Range,
  assignment: Assignment,
  head: OpenHead,
): AsyncGenerator<{ readings: Reading[]; end: number }> {
  const [beyond, afterHead] = [range.to + SECOND, head.newestAt + SECOND];
  const near: Reading[] = [];
  const nearRange = { from: range.from, to: Math.min(beyond, afterHead) };
  for await (const hour of storedReadings(assignment, nearRange, head)) near.push(...hour);
  yield { readings: near, end: range.to };
  for await (const readings of storedReadings(assignment, { from: beyond, to: afterHead }, head))
    yield { readings, end: readings.at(-1)?.t ?? beyond };
}

/** The alarms on record, as this batch has changed them so far, and those that the head holds open. */
async function knownAlarms(
  assignment: Assignment,
  range: Range,
  soFar: LateResult,
): Promise<KnownAlarm[]> {
  const inHead = RULE_TYPES.flatMap((type) => {
    const open = soFar.rules[type]?.open;
    return open ? { ...open, type } : [];
  });
  const stored = (await alarmsAround(assignment.assignmentId, range)).map((alarm) => ({
    ...alarm,
    endedAt: alarmEnd(alarm),
  }));
  const found = soFar.findings.map((finding) => ({ ...finding, endedAt: finding.clearedAt }));
  const all: KnownAlarm[] = [...inHead, ...stored, ...found];
  return [...indexBy(all, (alarm) => makeAlarmId(assignment.assignmentId, alarm)).values()];
}
