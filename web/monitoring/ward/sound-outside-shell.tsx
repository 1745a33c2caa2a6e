import { useEffect, type ReactNode } from 'react';
import type { UserView } from '#domain/people/routes/people-shapes';
import { startLiveConnection } from '../../shared/live/connection';
import { ConnectionWarning } from '../../shared/live/connection-warning';
import { UserContext } from '../../shared/session/user';
import { SoundWarning } from './sound-warning';
import { WardSound } from './ward-sound';

/** Keeps a caregiver's alarms sounding on the pages that have no shell around them. */
export default function SoundOutsideShell({ user }: { user: UserView }): ReactNode {
  useEffect(startLiveConnection, []);
  return (
    <UserContext value={user}>
      <ConnectionWarning />
      <SoundWarning />
      <WardSound />
    </UserContext>
  );
}
