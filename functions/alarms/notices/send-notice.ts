import pMap from 'p-map';
import type { Alarm } from '#domain/alarms/alarm';
import {
  afterSending,
  isToldInSummary,
  planNotice,
  type NoticePlan,
} from '#domain/alarms/escalation';
import { SENDING_TAKES, type Stage } from '#domain/alarms/notice';
import { homeDelays } from '#domain/people/alarm-delays';
import { groupBy, indexBy, isDefined } from '#domain/platform/collections';
import { changeAlarm } from '../alarm-store';
import { alarmMessage, summaryMessage } from './alarm-message';
import { deliverAll, refusedIn, type Attempt, type Target } from './deliver';
import { portalLinks } from './portal-link';
import { loadAlarmContext, stageTargets, type AlarmContext } from './recipients';

/** One alarm that one target is to be told of. */
interface Addressed extends Target {
  alarm: Alarm;
  stage: Stage;
}

const FEW_AT_ONCE = { concurrency: 5 };

/** Tells whoever is due to hear of one alarm, or of one bed's late alarms in a single summary. */
export async function sendNotice(alarmIds: string[]): Promise<void> {
  const now = Date.now();
  const taken = await pMap(alarmIds, (alarmId) => take(alarmId, now), FEW_AT_ONCE);
  const alarms = taken.filter(isDefined).sort((a, b) => a.openedAt - b.openedAt);
  if (!alarms[0]) return;

  const context = await loadAlarmContext(alarms[0]);
  const delays = homeDelays(context?.company);
  const sendings = await pMap(
    alarms,
    async (alarm) => {
      const plan = planNotice(alarm, delays, now);
      return {
        taken: alarm,
        plan,
        addressed: context ? await addressTargets(alarm, plan, context) : [],
      };
    },
    FEW_AT_ONCE,
  );
  const addressed = sendings.flatMap((sending) => sending.addressed);
  const outcomes = indexBy(context ? await run(addressed, context) : [], ({ key }) => key);

  await pMap(
    sendings,
    ({ taken, plan, addressed }) => {
      const made = addressed.flatMap(({ key, stage }) => {
        const outcome = outcomes.get(key);
        return outcome ? { key, delivery: { ...outcome.delivery, stage } } : [];
      });
      const attempts = made.map(({ delivery }) => delivery);
      const sending = { taken, plan, attempts, owed: refusedIn(made), at: now };
      return changeAlarm(taken.alarmId, (alarm) => alarm && afterSending(alarm, sending, delays));
    },
    FEW_AT_ONCE,
  );
}

/** SNS may deliver twice, and the watchdog may ask too. Only one sender gets the notice. */
function take(alarmId: string, now: number): Promise<Alarm | undefined> {
  return changeAlarm(alarmId, (alarm) =>
    alarm && (alarm.noticeDueAt ?? Infinity) <= now
      ? { ...alarm, noticeDueAt: now + SENDING_TAKES }
      : undefined,
  );
}

/** Someone who is in several stages is told once, as part of the last. */
async function addressTargets(
  alarm: Alarm,
  plan: NoticePlan,
  context: AlarmContext,
): Promise<Addressed[]> {
  const owed = new Set(alarm.owed);
  const addressed = await pMap(owed.size > 0 ? plan.reached : plan.fresh, async (stage) =>
    (await stageTargets(stage, alarm, context))
      .filter(({ key }) => plan.fresh.includes(stage) || owed.has(key))
      .map((target) => ({ ...target, alarm, stage })),
  );
  return [...indexBy(addressed.flat(), ({ key }) => key).values()];
}

/** Each target gets one message, however many alarms it is to hear of. */
async function run(addressed: Addressed[], context: AlarmContext): Promise<Attempt[]> {
  const linkTo = await portalLinks(context.company.tenantId);
  const letters = [...groupBy(addressed, ({ key }) => key).values()].flatMap((alike) =>
    alike[0] ? { ...alike[0], alarms: alike.map(({ alarm }) => alarm) } : [],
  );
  return deliverAll(letters, ({ alarm, alarms, stage }) => {
    const link = linkTo(`/admin/alarms/${alarm.alarmId}`);
    return isToldInSummary(alarm)
      ? summaryMessage(alarms, context, link)
      : alarmMessage(alarm, stage, context, link);
  });
}
