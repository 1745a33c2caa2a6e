import type { ComponentProps, ReactNode } from 'react';
import styles from './device-data.module.css';
import { DownloadButton } from './download-button';

/** Above a section's table: what it shows, and its download. */
export function Toolbar({
  children,
  ...download
}: ComponentProps<typeof DownloadButton> & { children: ReactNode }): ReactNode {
  return (
    <div className={styles.toolbar}>
      <span>{children}</span>
      <DownloadButton {...download} />
    </div>
  );
}
