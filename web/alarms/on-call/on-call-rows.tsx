import Button from '@cloudscape-design/components/button';
import { useState, type ReactNode } from 'react';
import type { OnCallView } from '#domain/alarms/routes/notices';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';
import { Empty } from '../../shared/parts/loaded';
import styles from './on-call.module.css';

export interface ListProps {
  supplierId: string;
  list: OnCallView;
}

interface Row {
  id: string;
  name: string;
  detail: ReactNode;
  action?: ReactNode;
}

interface Props {
  rows: Row[];
  empty: string;
  onRemove(id: string): void;
}

/** People who are on call, each of whom can be taken off after a question. */
export function OnCallRows({ rows, empty, onRemove }: Props): ReactNode {
  const [leaving, setLeaving] = useState<Row>();
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <>
      <ul className={styles.rows}>
        {rows.map((row) => (
          <li key={row.id}>
            <div className={styles.who}>
              <strong>{row.name}</strong>
              <div>{row.detail}</div>
            </div>
            {row.action}
            <Button ariaLabel={`Remove ${row.name}`} onClick={() => setLeaving(row)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {leaving && (
        <ConfirmDialog
          confirmLabel="Take off call"
          onCancel={() => setLeaving(undefined)}
          onConfirm={() => {
            onRemove(leaving.id);
            setLeaving(undefined);
          }}
        >
          {leaving.name} will no longer be on call for unanswered alarms.
        </ConfirmDialog>
      )}
    </>
  );
}
