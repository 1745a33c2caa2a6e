import { Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import type { LiveSensor } from '#domain/monitoring/routes/vitals';
import { useLiveApi } from '../../shared/live/use-live';
import { toast } from '../../shared/toasts/toast';

interface Props {
  patientDeviceId: string;
  onPage: LiveSensor[];
  view: ComponentType<{ sensor: LiveSensor; onClose(): void }>;
  onClose(): void;
}

/** Opens a view of one assignment. A link can name one that has no card here, such as an ended one. */
export function OpenedSensor({ patientDeviceId, onPage, view: View, onClose }: Props): ReactNode {
  const shown = onPage.find((sensor) => sensor.patientDeviceId === patientDeviceId);
  const fetched = useLiveApi('GET /dashboard/cards/{patientDeviceId}', {
    params: { patientDeviceId },
  });
  const sensor = shown ?? fetched.data;
  const failure = sensor ? undefined : fetched.error?.message;
  useEffect(() => {
    if (failure) toast.error(failure);
  }, [failure]);
  return <Suspense>{sensor && <View sensor={sensor} onClose={onClose} />}</Suspense>;
}
