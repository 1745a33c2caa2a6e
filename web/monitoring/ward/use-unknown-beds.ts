import { useEffect } from 'react';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import type { WardBed } from '#domain/monitoring/routes/ward';
import { refetch } from '../../shared/api/queries';

/** An alarm on a bed added since the board was fetched must not wait for the next poll. */
export function useRefetchForUnknownBeds(beds: WardBed[] | undefined, alarms: AlarmView[]): void {
  const known = new Set(beds?.map(({ patientDeviceId }) => patientDeviceId));
  const unknown = alarms
    .filter(({ bedCount }) => bedCount === null)
    .map(({ patientDeviceId }) => patientDeviceId)
    .filter((id) => beds && !known.has(id))
    .join();
  useEffect(() => {
    if (unknown) refetch('GET /ward');
  }, [unknown]);
}
