import { HOUR, MINUTE } from '../../platform/time/units';
import type { Rollout } from './rollout';
import { afterInstalling, withoutOffer, type SensorUpdate } from './sensor-update';

/** Longer than the longest time between an LTE sensor's uploads. */
const OFFER_LASTS = 26 * HOUR;
const DOWNLOAD_MAY_STALL = 30 * MINUTE;

const REASONS = {
  alarm: 'An alarm is open',
  unknown: 'It has not reported its version yet',
  gone: 'It is no longer registered',
  cancelled: 'The rollout was cancelled',
  unanswered: 'It did not answer within 26 hours',
  lost: 'Nothing was heard for 30 minutes after the download began',
};

/** How a registered sensor stands right now. */
export interface SensorFacts {
  heldAt?: string;
  /** From its last health report. */
  running?: SensorUpdate['running'];
  /** The more serious kind, if it has both open. */
  alarm?: 'clinical' | 'technical';
}

/** Brings a pending update in line with its sensor and its rollout. It makes no offer. */
export function reviewUpdate(
  stored: SensorUpdate,
  facts: SensorFacts | undefined,
  rollout: Rollout,
  now: number,
): SensorUpdate {
  if (!facts) return withoutOffer(stored, 'skipped', now, REASONS.gone);
  const update = withVersion(stored, facts, now);
  const wanted = rollout.firmware.displayVersion;
  if (update.running?.version === wanted) return withoutOffer(update, 'installed', now);
  if (rollout.state === 'cancelled') return withoutOffer(update, 'skipped', now, REASONS.cancelled);
  if (facts.heldAt && facts.heldAt !== wanted)
    return withoutOffer(update, 'skipped', now, `ForceFw holds it at ${facts.heldAt}`);

  const quietFor = now - update.changedAt;
  if (update.state === 'downloading') {
    if (quietFor > DOWNLOAD_MAY_STALL) return withoutOffer(update, 'failed', now, REASONS.lost);
    // An image that kills its sensor raises a technical alarm. That must end as a failure, not a wait.
    if (facts.alarm !== 'clinical' && !update.wantsLink) return update;
  }
  if (facts.alarm) return withoutOffer(update, 'waiting', now, REASONS.alarm);
  if (!update.running) return withoutOffer(update, 'waiting', now, REASONS.unknown);
  if (!update.offer || rollout.state !== 'running') return withoutOffer(update, 'waiting', now);
  if (quietFor <= OFFER_LASTS || update.wantsLink) return update;

  const failure = update.failures.at(-1);
  return withoutOffer(update, failure ? 'failed' : 'skipped', now, failure ?? REASONS.unanswered);
}

/** A health report can tell of an installation whose own report was lost. */
function withVersion(update: SensorUpdate, { running }: SensorFacts, now: number): SensorUpdate {
  const known = update.running;
  if (!running || running.version === known?.version || running.at <= (known?.at ?? 0))
    return update;
  const told = { ...update, running };
  return running.version === update.offer?.displayVersion ? afterInstalling(told, now) : told;
}
