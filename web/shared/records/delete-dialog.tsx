import Alert from '@cloudscape-design/components/alert';
import type { ReactNode } from 'react';
import type { CallInput } from '#domain/api/client-types';
import type { RouteKey } from '#domain/api/routes';
import { MESSAGES } from '#domain/platform/messages';
import { useChange } from '../api/queries';
import { ConfirmDialog } from '../parts/confirm-dialog';

interface Props<K extends RouteKey> {
  route: K;
  input: CallInput<K>;
  /** Routes whose responses it makes stale. */
  refetches: RouteKey[];
  /** What will be lost. */
  children: ReactNode;
  onClose(): void;
}

/** Asks, and then deletes. It stays open with the reason if the server refuses. */
export function DeleteDialog<K extends RouteKey>(props: Props<K>): ReactNode {
  const { route, input, refetches, children, onClose } = props;
  const remove = useChange(route, { success: MESSAGES.deleted, refetches, onSuccess: onClose });
  return (
    <ConfirmDialog
      isBusy={remove.isPending}
      onConfirm={() => remove.mutate(input)}
      onCancel={onClose}
    >
      {children}
      {remove.error && <Alert type="error">{remove.error.message}</Alert>}
    </ConfirmDialog>
  );
}
