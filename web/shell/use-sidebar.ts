import { useState } from 'react';
import { useIsPhone } from '../shared/parts/use-is-phone';
import { stored } from '../shared/state/stored';

const wasOpen = stored<boolean>('sidebar');

/** On a phone it is a drawer that starts shut. Elsewhere it is as this browser last left it. */
export function useSidebar(): { isOpen: boolean; isDrawer: boolean; setOpen(open: boolean): void } {
  const isDrawer = useIsPhone();
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const [isWide, setWide] = useState(() => wasOpen.read() ?? true);
  return {
    isOpen: isDrawer ? isDrawerOpen : isWide,
    isDrawer,
    setOpen(open) {
      if (isDrawer) return setDrawerOpen(open);
      setWide(open);
      wasOpen.write(open);
    },
  };
}
