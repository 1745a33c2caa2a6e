import Button from '@cloudscape-design/components/button';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import type { RecordView } from '#domain/reports/routes/data-shapes';
import { api } from '../../shared/api/client';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';
import { toast } from '../../shared/toasts/toast';
import { reloadTables } from './reload-tables';

/** Settings can go back to the company's defaults. Other records can be deleted. */
export function RecordActions({ record }: { record: RecordView }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { deviceDataModelId: model, deviceDataId, owner } = record;
  const hasDefaults = model === 'thresholds' || model === 'params';

  const action = useMutation({
    mutationFn: async () =>
      hasDefaults
        ? api('POST /data/devicedata/set-default', {
            body: { deviceDataModelId: model, deviceDataId },
          })
        : api('POST /data/{model}/devicedata/delete', {
            params: { model },
            body: { deviceDataIds: [deviceDataId] },
          }),
    onError: (error) => toast.error(error.message),
    async onSuccess() {
      toast.success(hasDefaults ? MESSAGES.updated : MESSAGES.deleted);
      await reloadTables();
      setAsking(false);
    },
  });

  return (
    <>
      <Button variant="inline-link" onClick={() => setAsking(true)}>
        {hasDefaults ? 'Set default' : 'Delete'}
      </Button>
      {isAsking && (
        <ConfirmDialog
          confirmLabel={hasDefaults ? 'Set default' : undefined}
          isBusy={action.isPending}
          onConfirm={() => action.mutate()}
          onCancel={() => setAsking(false)}
        >
          {hasDefaults
            ? `The company's defaults will overwrite the ${model.toUpperCase()} values of this sensor of ${owner?.fullName}.`
            : MESSAGES.cannotRecoverDeviceData}
        </ConfirmDialog>
      )}
    </>
  );
}
