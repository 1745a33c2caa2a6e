import { useEffect } from 'react';
import { useUser } from '../../shared/session/user';
import { toast } from '../../shared/toasts/toast';
import { isPushSupported, renewPush } from './subscription';
import type { WorkerMessage } from './worker-message';

/** Renews this browser's subscription at each visit and each new token, and shows pushes as toasts. */
export default function PushListener(): null {
  const user = useUser();
  useEffect(() => {
    const renew = (): void => void renewPush(user);
    renew();
    if (!isPushSupported()) return undefined;

    const listening = new AbortController();
    const { signal } = listening;
    const hear = ({ data }: MessageEvent<WorkerMessage>): void => {
      if (data.kind === 'subscription-changed') return renew();
      const { title, body, isUrgent } = data.message;
      (isUrgent ? toast.warning : toast.info)(`${title}. ${body}`);
    };
    navigator.serviceWorker.addEventListener('message', hear, { signal });
    window.addEventListener('online', renew, { signal });
    return () => listening.abort();
  }, [user]);
  return null;
}
