import type { ReactNode } from 'react';
import styles from './device-data.module.css';

/** The name in a table's pinned column. On a phone it wraps, or nothing else would be in sight. */
export function RowName({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.name}>{children}</div>;
}
