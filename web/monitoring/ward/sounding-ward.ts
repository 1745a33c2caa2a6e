import { isCaregiver } from '../../shared/session/home';
import { session } from '../../shared/session/session';
import { useUser } from '../../shared/session/user';
import { Store, useStore } from '../../shared/state/store';
import type { WardChoice } from './use-ward';

/** The board that was last open in this tab. Whoever leaves it to look something up still hears it. */
export const soundingWard = new Store<WardChoice | undefined>(undefined);

session.subscribe(() => {
  if (!session.get().user) soundingWard.set(undefined);
});

/** Whose alarms sound in this tab. A caregiver's home does, even before the board has been opened. */
export function useSoundingWard(): WardChoice | undefined {
  const { effectiveRole, defaultRole } = useUser();
  const chosen = useStore(soundingWard);
  const supplierId = defaultRole.supplier?.supplierId;
  if (chosen || !supplierId || !isCaregiver(effectiveRole)) return chosen;
  return { supplierId, onlyMine: false };
}
