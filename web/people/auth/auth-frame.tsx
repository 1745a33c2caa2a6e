import type { ReactNode } from 'react';
import styles from './auth-frame.module.css';

interface Props {
  title: string;
  children: ReactNode;
  /** Stands to the left of the card's content, or above it on a phone. */
  aside?: ReactNode;
  /** Stands above the card. */
  banner?: ReactNode;
}

/** The card that the pages for signed-out visitors stand in. */
export function AuthFrame({ title, children, aside, banner }: Props): ReactNode {
  return (
    <main className={styles.page}>
      <title>{`${title} - Nightward`}</title>
      {banner}
      <div className={aside ? styles.wideCard : styles.card}>
        <div>
          <p className={styles.brand}>
            <img src="/logo.svg" alt="" width={40} height={40} /> Nightward
          </p>
          {aside}
        </div>
        <div>
          <h1 className={styles.title}>{title}</h1>
          {children}
        </div>
      </div>
    </main>
  );
}
