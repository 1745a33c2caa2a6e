import Alert from '@cloudscape-design/components/alert';
import type { ReactNode } from 'react';
import { useStore } from '../state/store';
import { dismissToast, toasts } from './toast';
import styles from './toasts.module.css';

export function Toasts(): ReactNode {
  const shown = useStore(toasts);
  return (['top-right', 'top-center'] as const).map((alignment) => (
    <div key={alignment} className={`${styles.stack} ${styles[alignment]}`} role="status">
      {shown
        .filter((toast) => toast.alignment === alignment)
        .map(({ id, type, text }) => (
          <Alert
            key={id}
            type={type}
            dismissible
            onDismiss={() => dismissToast(id)}
            i18nStrings={{ dismissAriaLabel: 'Dismiss' }}
          >
            {text}
          </Alert>
        ))}
    </div>
  ));
}
