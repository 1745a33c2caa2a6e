import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { BodyOf } from '#domain/api/client-types';
import { MESSAGES } from '#domain/platform/messages';
import { api } from '../../shared/api/client';
import { refetch } from '../../shared/api/queries';
import type { ApiError } from '../../shared/api/transport';
import { toast } from '../../shared/toasts/toast';
import type { LogKind } from './use-log';

type Selection = BodyOf<'POST /alert-logs/delete'>;

export function useDelete(
  kind: LogKind,
  onDone: () => void,
): UseMutationResult<void, ApiError, Selection> {
  return useMutation({
    async mutationFn(body) {
      let remaining;
      do ({ remaining } = await api(`POST /${kind}-logs/delete`, { body }));
      while (remaining > 0);
    },
    onSuccess: () => toast.success(MESSAGES[`${kind}LogsDeleted`]),
    onError: () => toast.error(MESSAGES[`${kind}LogsDeleteFailed`]),
    onSettled() {
      refetch(`GET /${kind}-logs`);
      onDone();
    },
  });
}
