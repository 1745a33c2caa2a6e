import Alert from '@cloudscape-design/components/alert';
import SpaceBetween from '@cloudscape-design/components/space-between';
import { useState, type ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import type { DeviceRow } from '#domain/sensors/routes/model-shapes';
import { modelRoutes } from '#domain/sensors/routes/models';
import { Form } from '../../people/account/form';
import { refetch, useChange } from '../../shared/api/queries';
import { schemaResolver } from '../../shared/fields/schema-resolver';
import { TextField } from '../../shared/fields/text-field';
import { useBoundForm } from '../../shared/fields/use-bound-form';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';

interface Props {
  device: DeviceRow;
  onClose(): void;
}

export function DeleteDeviceDialog({ device: { deviceId, name }, onClose }: Props): ReactNode {
  const form = useBoundForm({ defaultValues: { confirmName: '' } });
  const [needsName, setNeedsName] = useState(false);
  const remove = useChange('DELETE /user/device', {
    success: MESSAGES.deleted,
    refetches: ['GET /user/device'],
    onSuccess: onClose,
  });

  function confirm(): void {
    const query = { deviceId, confirmName: form.values.confirmName };
    remove.mutate({ query }, { onError: ({ fields }) => setNeedsName('confirmName' in fields) });
  }

  return (
    <ConfirmDialog isBusy={remove.isPending} onConfirm={confirm} onCancel={onClose}>
      {MESSAGES.cannotRecover(name, 'device')}
      <p>Every record that was stored for it is deleted too.</p>
      <SpaceBetween size="m">
        {remove.error && <Alert type="error">{remove.error.message}</Alert>}
        {needsName && <TextField label="Device Name" {...form.field('confirmName')} />}
      </SpaceBetween>
    </ConfirmDialog>
  );
}

export function DuplicateDialog({ device: { deviceId, name }, onClose }: Props): ReactNode {
  const form = useBoundForm({
    defaultValues: { deviceId, newDeviceName: '' },
    resolver: schemaResolver(modelRoutes['POST /user/device/duplicate'].body),
  });
  const duplicate = useChange('POST /user/device/duplicate', {
    success: MESSAGES.deviceAdded,
    refetches: ['GET /user/device'],
    onSuccess: onClose,
  });
  const unfinished = duplicate.error?.fields.copy;

  const save = form.submit((body) => {
    if (duplicate.isPending) return;
    duplicate.mutate(
      { body },
      {
        onError(error) {
          form.showRefusal(error);
          if (error.fields.copy) refetch('GET /user/device');
        },
      },
    );
  });

  return (
    <ConfirmDialog
      header={`Duplicate ${name}`}
      confirmLabel="Duplicate"
      isBusy={duplicate.isPending}
      onConfirm={save}
      onCancel={onClose}
    >
      <Form onSubmit={save}>
        <TextField
          label="New Device Name"
          description="The copy has the same property sets and properties, and no data or firmware."
          isRequired
          {...form.field('newDeviceName')}
        />
        {unfinished && (
          <Alert type="error" header={duplicate.error?.message}>
            {unfinished} Finish the copy by hand, or delete it and try again.
          </Alert>
        )}
      </Form>
    </ConfirmDialog>
  );
}
