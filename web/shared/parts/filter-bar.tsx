import Button from '@cloudscape-design/components/button';
import type { ReactNode } from 'react';
import styles from './parts.module.css';

interface Props {
  /** One FormField for each filter. */
  children: ReactNode;
  /** Without this there is no button: the filters apply as they change. */
  onApply?(): void;
  applyLabel?: string;
  /** More buttons. Give each `formAction="none"`. */
  actions?: ReactNode;
}

/** Filters in a row that wraps. Enter applies them. */
export function FilterBar({ children, onApply, applyLabel = 'Apply', actions }: Props): ReactNode {
  return (
    <form
      className={styles.filters}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onApply?.();
      }}
    >
      {children}
      {(onApply || actions) && (
        <div className={styles.submit}>
          {onApply && <Button>{applyLabel}</Button>}
          {actions}
        </div>
      )}
    </form>
  );
}
