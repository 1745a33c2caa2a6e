import Button from '@cloudscape-design/components/button';
import { useState, type ReactNode } from 'react';
import type { Invitation } from '#domain/sensors/routes/guests';
import { useChange } from '../../shared/api/queries';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';
import type { Column } from './columns';

export const REVOKE_COLUMN: Column = {
  id: 'action',
  header: 'Action',
  cell: (row) => <Revoke invitation={row} />,
};

function Revoke({ invitation: { guestId, name, user } }: { invitation: Invitation }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const revoke = useChange('DELETE /observer', {
    success: `${name} is no longer a guest`,
    refetches: ['GET /observer/observers'],
    onSuccess: () => setIsAsking(false),
  });
  return (
    <>
      <Button
        variant="inline-link"
        wrapText={false}
        ariaLabel={`Revoke ${name}`}
        onClick={() => setIsAsking(true)}
      >
        Revoke
      </Button>
      {isAsking && (
        <ConfirmDialog
          confirmLabel="Revoke"
          isBusy={revoke.isPending}
          onConfirm={() => revoke.mutate({ query: { residentId: user.userId, guestId } })}
          onCancel={() => setIsAsking(false)}
        >
          From now on {name} will see none of the readings or alarms of {user.fullName}.
        </ConfirmDialog>
      )}
    </>
  );
}
