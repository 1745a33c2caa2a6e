import type { ReactNode } from 'react';
import type { WardBed } from '#domain/monitoring/routes/ward';
import { isConnectionLost } from '../../shared/live/connection';
import { useStore } from '../../shared/state/store';
import { useBedsWhere } from './use-beds-where';

export function UnprotectedCount({ beds }: { beds: WardBed[] }): ReactNode {
  const count = useBedsWhere(beds, (lapses) => lapses.length > 0).length;
  const isLost = useStore(isConnectionLost);
  if (beds.length === 0) return null;
  if (isLost) return <> · protection unknown</>;
  return <> · {count > 0 ? <strong>{count} not protected</strong> : 'all protected'}</>;
}
