import Alert from '@cloudscape-design/components/alert';
import type { ReactNode } from 'react';
import { shortId } from '#domain/monitoring/fleet/certificates';
import type { SensorDetail } from '#domain/monitoring/routes/provisioning';
import { useChange } from '../../shared/api/queries';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';

interface Props {
  sensor: SensorDetail;
  /** `all`, `replaced` or an id. */
  certificate: string;
  onClose(): void;
}

export function RevokeDialog({ sensor, certificate, onClose }: Props): ReactNode {
  const { mac, assignment } = sensor;
  const isFinishing = certificate === 'replaced';
  const isAll = certificate === 'all';
  const revoke = useChange('POST /sensors/{mac}/credentials/revoke', {
    success: isFinishing ? 'The rotation is finished.' : 'Revoked.',
    refetches: ['GET /sensors/{mac}', 'GET /fleet'],
    onSuccess: onClose,
  });
  const one = isFinishing ? 'The old certificate' : `Certificate ${shortId(certificate)}`;
  return (
    <ConfirmDialog
      header={isFinishing ? 'Finish rotation' : 'Revoke credentials'}
      confirmLabel={isFinishing ? 'Revoke the old one' : 'Revoke'}
      isBusy={revoke.isPending}
      onConfirm={() => revoke.mutate({ params: { mac }, body: { certificate } })}
      onCancel={onClose}
    >
      <p>
        {isAll
          ? `${mac} is disconnected now, and stays out until new credentials are installed on it.`
          : `${one} stops working now. ${mac} is disconnected, and comes straight back only if another working certificate is installed on it.`}{' '}
        This cannot be undone.
      </p>
      {assignment && (
        <Alert type="warning">
          It is watching {assignment.residentName} at {assignment.supplierName}, who is not
          monitored while it is out. Tell their staff first.
        </Alert>
      )}
    </ConfirmDialog>
  );
}
