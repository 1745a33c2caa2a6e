import { InvalidError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { getHeadStates } from '../../readings/head-store';
import { changeBed } from './change-bed';

export const markInstalled: Operation<'PUT /beds/{patientDeviceId}/installed'> = async ({
  caller,
  params: { patientDeviceId },
  body: { installed },
  now,
}) => {
  const head = (await getHeadStates([patientDeviceId])).get(patientDeviceId);
  await changeBed(caller, patientDeviceId, ({ notInstalled, settings }) => {
    if (!installed && head?.signal.arrivedAt)
      throw new InvalidError(
        'This sensor has reported, so it is installed. Pause the bed instead.',
      );
    if (installed === !notInstalled) return undefined;
    return {
      changes: installed
        ? { notInstalled: undefined, installedAt: now }
        : { notInstalled: { since: now, byName: caller.fullName } },
      event: {
        action: 'bed.installed',
        summary: `Marked ${settings.friendlyName} as ${installed ? 'installed' : 'not installed yet'}`,
        before: { installed: !installed },
        after: { installed },
      },
    };
  });
};
