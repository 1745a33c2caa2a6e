import { Store, useStore } from '../state/store';

/** Cloudscape's own point at which the sidebar becomes a drawer. */
const narrow = matchMedia('(max-width: 688px)');
const isPhone = new Store(narrow.matches);
narrow.addEventListener('change', () => isPhone.set(narrow.matches));

/** For what CSS cannot do, such as choosing a table's columns. It follows a phone that is turned. */
export function useIsPhone(): boolean {
  return useStore(isPhone);
}
