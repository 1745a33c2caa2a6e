import { resolve } from '#domain/alarms/respond';
import type { Caller } from '#domain/people/access/scope';
import type { User } from '#domain/people/user';
import { alarmsNeeding } from '../../alarms/alarm-store';
import { answerAlarm } from '../../alarms/answer-alarm';

/** Resolves the alarms that ask whether a resident is back. The next reading would clear them too. */
export async function closeAwayQuestions(
  caller: Caller,
  { companyId, userId: residentId }: User,
  answer: string,
): Promise<void> {
  const open = await alarmsNeeding(['open'], caller.scope, { companyId, residentId });
  for (const { alarmId, type } of open)
    if (type === 'InBedWhileAway') await answerAlarm(caller, alarmId, resolve, answer);
}
