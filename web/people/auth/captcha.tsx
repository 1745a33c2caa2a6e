import 'altcha';
import type {} from 'altcha/types/react';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './auth-frame.module.css';

const SETTINGS = JSON.stringify({
  hideFooter: true,
  hideLogo: true,
  humanInteractionSignature: false,
  minDuration: 0,
});

/** Reports the solved token, or an empty one when it has expired. A token is good for one use. */
export default function Captcha({ onChange }: { onChange(token: string): void }): ReactNode {
  const widget = useRef<HTMLElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const report = (event: Event): void => {
      const { state, payload } = (event as CustomEvent<{ state: string; payload?: string }>).detail;
      onChange(state === 'verified' ? (payload ?? '') : '');
    };
    widget.current?.addEventListener('statechange', report, { signal: listening.signal });
    return () => listening.abort();
  }, [onChange]);

  return (
    <div className={styles.captcha}>
      <altcha-widget
        ref={widget}
        challenge="/api/user/captcha"
        configuration={SETTINGS}
        workers={2}
      />
    </div>
  );
}
