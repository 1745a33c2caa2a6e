import { useEffect, useRef, useState } from 'react';
import type { Watcher } from './transfer';

interface Transfer {
  /** Absent while nothing is under way. */
  progress?: { label: string; percent: number };
  /** Runs one piece of work at a time. One that is replaced, or left behind, ends in silence. */
  run(
    label: string,
    work: (watcher: Watcher) => Promise<void>,
    onError: (error: Error) => void,
  ): void;
}

export function useTransfer(): Transfer {
  const [progress, setProgress] = useState<Transfer['progress']>();
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  return {
    progress,
    run(label, work, onError) {
      current.current?.abort();
      const { signal } = (current.current = new AbortController());
      const onProgress = (percent: number): void => setProgress({ label, percent });
      onProgress(0);
      void work({ signal, onProgress })
        .catch((error: Error) => signal.aborted || onError(error))
        .finally(() => signal.aborted || setProgress(undefined));
    },
  };
}
