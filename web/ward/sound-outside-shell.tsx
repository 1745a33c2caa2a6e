import { useEffect, type ReactNode } from 'react';
import type { UserView } from '#domain/api/people-shapes';
import { startLiveConnection } from '../live/connection';
import { ConnectionWarning } from '../live/connection-warning';
import { UserContext } from '../session/user';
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
