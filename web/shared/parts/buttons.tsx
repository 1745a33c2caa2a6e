import type { ReactNode } from 'react';
import styles from './parts.module.css';

/** The buttons at the foot of a dialog or form: to the right, wrapping on a phone. */
export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.buttons}>{children}</div>;
}
