import type { Reading } from '../sensors/reading';
import { judge, type Memory } from './judge';
import type { AlarmPolicy } from './policy';
import type { AlarmType } from './types';

/** Counts the alarms that a policy raises over readings that come a part at a time, oldest first. */
export class AlarmTally {
  private memory: Memory = { rules: {} };
  /** An alarm is found again when it worsens or clears, so each is known by when it opened. */
  private readonly openings = new Map<AlarmType, Set<number>>();

  constructor(private readonly policy: AlarmPolicy) {}

  add(readings: Reading[]): void {
    const { findings, ...memory } = judge(this.memory, readings, this.policy);
    this.memory = memory;
    for (const { type, openedAt } of findings) {
      this.openings.set(type, (this.openings.get(type) ?? new Set<number>()).add(openedAt));
    }
  }

  count(type: AlarmType): number {
    return this.openings.get(type)?.size ?? 0;
  }
}
