import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import SpaceBetween from '@cloudscape-design/components/space-between';
import type { ReactNode } from 'react';
import { describeLapse } from '#domain/monitoring/protection/protection';
import { isChosen, reasonNamed } from '#domain/monitoring/protection/reasons';
import { useChange } from '../../shared/api/queries';
import { useBedState } from '../../shared/live/use-bed-state';
import type { BedFormProps } from './bed-dialog';

/** What the tile has no room for: what to do about a fault, and which limits are loose. */
export function BedProtection({ bed, onClose }: BedFormProps): ReactNode {
  const [lapse] = useBedState(bed).lapses;
  const isUnheard = lapse?.reason === 'never-reported';
  const isNotInstalled = lapse?.reason === 'not-installed';
  const mark = useChange('PUT /beds/{patientDeviceId}/installed', {
    success: 'Saved.',
    refetches: ['GET /ward'],
    onSuccess: onClose,
  });
  const params = { patientDeviceId: bed.patientDeviceId };
  const markButton = (installed: boolean): ReactNode => (
    <Button loading={mark.isPending} onClick={() => mark.mutate({ params, body: { installed } })}>
      {installed ? 'Mark as installed' : 'Mark as not installed yet'}
    </Button>
  );

  return (
    <SpaceBetween size="s">
      {lapse && (isNotInstalled || !isChosen(lapse.reason)) && (
        <Alert type={isNotInstalled ? 'info' : 'warning'} header={describeLapse(lapse)}>
          <SpaceBetween size="xs">
            <div>
              {isNotInstalled
                ? 'Nobody is told that this sensor is silent. Its first reading ends this by itself.'
                : (reasonNamed(lapse.reason).advice ??
                  "Check the resident, then the sensor's power and network.")}
            </div>
            {(isUnheard || isNotInstalled) && markButton(isNotInstalled)}
          </SpaceBetween>
        </Alert>
      )}
      {bed.looseLimits.length > 0 && (
        <Alert header="Loose limits">
          {bed.looseLimits.map((line) => (
            <div key={line}>{line}</div>
          ))}
        </Alert>
      )}
    </SpaceBetween>
  );
}
