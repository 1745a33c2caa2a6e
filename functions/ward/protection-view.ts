import type { ProtectionView } from '#domain/api/protection-shapes';
import { describeLapse, type Lapse } from '#domain/protection/protection';
import { iso } from '#domain/time/units';

export function viewProtection(lapses: Lapse[]): ProtectionView {
  return {
    isProtected: lapses.length === 0,
    lapses: lapses.map((lapse) => ({
      reason: lapse.reason,
      since: iso(lapse.since),
      text: describeLapse(lapse),
    })),
  };
}
