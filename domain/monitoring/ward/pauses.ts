import type { Assignment, Pause } from '../../sensors/assignment';
import { withMuted } from '../protection/coverage';

/** Enough for a shift's handover, and for late readings to find the pause that they fall in. */
const PAUSES_KEPT: Record<Pause['kind'], number> = { bed: 30, away: 20 };

type Paused = Pick<Assignment, 'pauses' | 'muted'>;

/** The pauses, with any of this kind that is under way ended at `now`. */
export function withPauseEnded(pauses: Pause[], kind: Pause['kind'], now: number): Pause[] {
  return pauses.map((pause) =>
    pause.kind === kind && (pause.until ?? Infinity) > now ? { ...pause, until: now } : pause,
  );
}

/** A new pause takes over from the one of its kind that is under way. Of old ones, the times are kept. */
export function withPause({ pauses, muted }: Paused, pause: Pause, now: number): Paused {
  const all = [...withPauseEnded(pauses, pause.kind, pause.from), pause];
  const old = all.filter(({ kind }) => kind === pause.kind).slice(0, -PAUSES_KEPT[pause.kind]);
  return { pauses: all.filter((kept) => !old.includes(kept)), muted: withMuted(muted, old, now) };
}
