import type { Alarm, StaffStep } from './alarm';
import type { Delivery } from './notice';

export interface Moment {
  at: number;
  text: string;
  note?: string;
}

const STEP_WORDS: Record<StaffStep['kind'], string> = {
  acknowledged: 'Acknowledged by',
  noted: 'Note from',
  resolved: 'Resolved by',
};

/** What staff did and wrote, oldest first. */
export function staffMoments({ steps = [] }: Alarm): Moment[] {
  return steps.map(({ kind, at, byName, note }) => ({
    at,
    text: `${STEP_WORDS[kind]} ${byName}`,
    note,
  }));
}

/** An alarm's life, oldest first. Only staff are shown the notes and who was told. */
export function buildTimeline(alarm: Alarm, isForStaff: boolean): Moment[] {
  const { openedAt, raisedAt, clearedAt, rises = [], remindedAt = [], repeat } = alarm;
  const moments: Moment[] = [
    { at: openedAt, text: `Opened at ${rises[0]?.from ?? alarm.priority} priority` },
    ...(alarm.late ? [{ at: raisedAt, text: 'Found in readings that arrived late' }] : []),
    ...(repeat ? [{ at: openedAt, text: repeatWords(repeat.count) }] : []),
    ...remindedAt.map((at) => ({ at, text: 'Still going on when its acknowledgement ran out' })),
    ...rises.map(({ at, to }) => ({ at, text: `Priority rose to ${to}` })),
    ...(clearedAt === undefined ? [] : [{ at: clearedAt, text: 'Cleared by itself' }]),
  ];
  if (isForStaff) moments.push(...alarm.deliveries.map(deliveryMoment), ...staffMoments(alarm));
  else {
    const steps = alarm.steps?.filter(({ kind }) => kind !== 'noted');
    moments.push(...staffMoments({ ...alarm, steps }).map(({ at, text }) => ({ at, text })));
  }
  return moments.sort((a, b) => a.at - b.at);
}

function repeatWords(count: number): string {
  return `Came back soon after ${count === 1 ? 'the last one' : `${count} like it`} ended`;
}

function deliveryMoment({ at, channel, recipientName, accepted }: Delivery): Moment {
  return {
    at,
    text: `${accepted ? 'Sent' : 'Could not be sent'} to ${recipientName} by ${channel}`,
  };
}
