import { Store } from '../state/store';

const SHOWN_FOR = 5000;
const MOST_SHOWN = 4;

export type ToastAlignment = 'top-right' | 'top-center';

export interface Toast {
  id: number;
  type: 'success' | 'error' | 'info' | 'warning';
  text: string;
  alignment: ToastAlignment;
}

export const toasts = new Store<Toast[]>([]);

let nextId = 0;

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

function showing(type: Toast['type']): (text: string, alignment?: ToastAlignment) => void {
  return (text, alignment = 'top-right') => {
    const id = nextId++;
    const others = toasts.get().filter((shown) => shown.text !== text);
    toasts.set([...others, { id, type, text, alignment }].slice(-MOST_SHOWN));
    setTimeout(() => dismissToast(id), SHOWN_FOR);
  };
}

export const toast = {
  success: showing('success'),
  error: showing('error'),
  info: showing('info'),
  warning: showing('warning'),
};
