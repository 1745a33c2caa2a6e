import Checkbox from '@cloudscape-design/components/checkbox';
import type { ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import type { Invitation, SharedSensor } from '#domain/sensors/routes/guests';
import { useChange } from '../../shared/api/queries';

interface Props {
  invitation: Invitation;
  sensor: SharedSensor;
  /** When the list that holds this invitation was fetched. */
  readAt: number;
}

/** One cell of the map. A tick is saved at once, and springs back if it is refused. */
export function SensorBox({ invitation, sensor: { mac, friendlyName }, readAt }: Props): ReactNode {
  const { guestId, name, user, sensors } = invitation;
  const change = useChange('PUT /observer/map', {
    success: MESSAGES.updated,
    refetches: ['GET /observer/observers'],
  });
  const isAheadOfList = change.isPending || (change.isSuccess && change.submittedAt > readAt);
  const checked = isAheadOfList
    ? change.variables.body.mapped
    : sensors.some((sensor) => sensor.mac === mac);
  return (
    <Checkbox
      ariaLabel={`${name} and ${friendlyName}`}
      checked={checked}
      onChange={({ detail }) => {
        if (change.isPending) return;
        change.mutate({ body: { residentId: user.userId, guestId, mac, mapped: detail.checked } });
      }}
    />
  );
}
