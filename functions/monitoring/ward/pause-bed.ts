import { withPause, withPauseEnded } from '#domain/monitoring/ward/pauses';
import { homeDelays } from '#domain/people/alarm-delays';
import { MINUTE, SECOND, floorTo } from '#domain/platform/time/units';
import { pauseAt, type Pause } from '#domain/sensors/assignment';
import { getCompany } from '../../people/users/company-store';
import type { Operation } from '../../platform/http/request';
import { getAssignment } from '../../sensors/assignment-store';
import { changeBed } from './change-bed';
import { viewPause } from './view';

function bedPauseAt(pauses: Pause[], time: number): Pause | undefined {
  return pauseAt(
    pauses.filter(({ kind }) => kind === 'bed'),
    time,
  );
}

export const pauseBed: Operation<'POST /beds/{patientDeviceId}/pause'> = async ({
  caller,
  params,
  body,
  now,
}) => {
  const from = floorTo(now, SECOND);
  const until = from + body.minutes * MINUTE;
  const { companyId } = await getAssignment(caller.scope, params.patientDeviceId);
  const { fullPauseMinutes } = homeDelays(await getCompany(caller.scope, companyId));
  const pause: Pause = {
    kind: 'bed',
    from,
    until,
    reason: body.reason,
    byName: caller.fullName,
    keepsUrgentOn: body.minutes > fullPauseMinutes,
  };
  await changeBed(caller, params.patientDeviceId, (assignment) => {
    const { pauses, settings } = assignment;
    const replaced = bedPauseAt(pauses, now);
    return {
      changes: withPause(assignment, pause, now),
      event: {
        action: 'bed.pause',
        summary: `Paused the alarms of ${settings.friendlyName} for ${body.minutes} min`,
        before: replaced && viewPause(replaced),
        after: viewPause(pause),
      },
    };
  });
  return viewPause(pause);
};

export const resumeBed: Operation<'DELETE /beds/{patientDeviceId}/pause'> = async ({
  caller,
  params,
  now,
}) => {
  await changeBed(caller, params.patientDeviceId, ({ pauses, settings }) => {
    const pause = bedPauseAt(pauses, now);
    const until = floorTo(now, SECOND);
    return (
      pause && {
        changes: { pauses: withPauseEnded(pauses, 'bed', until) },
        event: {
          action: 'bed.resume',
          summary: `Resumed the alarms of ${settings.friendlyName}`,
          before: viewPause(pause),
          after: viewPause({ ...pause, until }),
        },
      }
    );
  });
};
