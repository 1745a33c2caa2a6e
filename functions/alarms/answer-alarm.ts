import type { StaffStep } from '#domain/alarms/alarm';
import { withReminderDue } from '#domain/alarms/escalation';
import { acknowledge, resolve } from '#domain/alarms/respond';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import { ALARM_LABELS } from '#domain/alarms/types';
import type { Caller } from '#domain/people/access/scope';
import { homeDelays } from '#domain/people/alarm-delays';
import { auditEntry } from '../people/audit/audit-store';
import { findCompanies } from '../people/users/company-store';
import { commit, retryOnConflict } from '../platform/dynamo/commit';
import { InvalidError } from '../platform/errors';
import type { Operation } from '../platform/http/request';
import { getAlarm, saveAlarm } from './alarm-store';
import { announce } from './announce';
import { alarmChange, broadcast } from './broadcast';
import { saveMemo } from './notices/memo-store';
import { answeredMemo } from './notices/family-messages';
import { viewAlarm } from './view';

const MAX_NOTES = 30;

const AUDITED: Record<StaffStep['kind'], { action: string; did: string }> = {
  acknowledged: { action: 'alarm.acknowledge', did: 'Acknowledged' },
  noted: { action: 'alarm.note', did: 'Added a note to' },
  resolved: { action: 'alarm.resolve', did: 'Resolved' },
};

export const acknowledgeAlarm: Operation<'POST /alarms/{alarmId}/acknowledge'> = ({
  caller,
  params,
  body,
}) => answerAlarm(caller, params.alarmId, acknowledge, body.note || undefined);

export const resolveAlarm: Operation<'POST /alarms/{alarmId}/resolve'> = ({
  caller,
  params,
  body,
}) => answerAlarm(caller, params.alarmId, resolve, body.reason);

export function answerAlarm(
  caller: Caller,
  alarmId: string,
  answer: typeof acknowledge,
  note: string | undefined,
): Promise<AlarmView> {
  return retryOnConflict(async () => {
    const before = await getAlarm(caller.scope, alarmId);
    const reply = { at: Date.now(), userId: caller.userId, byName: caller.fullName, note };
    const answered = answer(before, reply);
    const step = answered?.steps?.at(-1);
    if (!answered || !step) return viewAlarm(before);
    const notes = before.steps?.filter(({ kind }) => kind === 'noted') ?? [];
    if (step.kind === 'noted' && notes.length >= MAX_NOTES)
      throw new InvalidError(`An alarm holds at most ${MAX_NOTES} notes.`, 'note');

    const [[company], forGuests] = await Promise.all([
      findCompanies(caller.scope, [before.companyId]),
      before.steps?.length ? undefined : answeredMemo(caller.scope, answered),
    ]);
    const changed = withReminderDue(answered, homeDelays(company));
    const after = { ...changed, version: changed.version + 1 };
    const { action, did } = AUDITED[step.kind];
    await commit([
      saveAlarm(changed),
      ...(forGuests ? [saveMemo(forGuests)] : []),
      auditEntry(caller, {
        action,
        summary: `${did} the alarm "${ALARM_LABELS[before.type]}"`,
        residentId: before.residentId,
        companyId: before.companyId,
        before: viewAlarm(before),
        after: { ...viewAlarm(after), note },
      }),
    ]);
    await Promise.all([
      broadcast([alarmChange(after)]),
      announce(forGuests ? [{ bulletinId: forGuests.bulletinId }] : []),
    ]);
    return viewAlarm(after);
  });
}
