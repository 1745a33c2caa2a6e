import { describeLapse, type Lapse } from '#domain/monitoring/protection/protection';
import type { ProtectionView } from '#domain/monitoring/routes/protection-shapes';
import { iso } from '#domain/platform/time/units';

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
