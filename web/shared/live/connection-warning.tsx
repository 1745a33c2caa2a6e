import Icon from '@cloudscape-design/components/icon';
import type { ReactNode } from 'react';
import { useStore } from '../state/store';
import { isConnectionLost } from './connection';
import styles from './connection-warning.module.css';

export function ConnectionWarning(): ReactNode {
  if (!useStore(isConnectionLost)) return null;
  return (
    <div className={styles.warning} role="alert">
      <Icon name="status-warning" size="big" />
      <div>
        <strong>Connection lost</strong>
        Readings and alarms on this screen may be out of date. Reconnecting.
      </div>
    </div>
  );
}
