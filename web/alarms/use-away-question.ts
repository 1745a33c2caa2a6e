import { neededAttention } from '#domain/alarms/attention';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import { refetch, useChange } from '../shared/api/queries';

interface AwayQuestion {
  question: string;
  choices: { label: string; choose(): void }[];
  isPending: boolean;
}

export function asksIfBack(alarm: AlarmView): boolean {
  return alarm.type === 'InBedWhileAway' && neededAttention(alarm) === 'open';
}

/** What staff are asked when someone lies in the bed of a resident who is marked away. */
export function useAwayQuestion(
  { residentId }: AlarmView,
  residentName: string,
  onAnswered?: () => void,
): AwayQuestion {
  const params = { userId: residentId };
  const onSuccess = (): void => {
    refetch('GET /ward', 'GET /alarms', 'GET /alarms/{alarmId}');
    onAnswered?.();
  };
  const back = useChange('POST /residents/{userId}/return', {
    success: `${residentName} is back, and the bed is watched.`,
    onSuccess,
  });
  const away = useChange('POST /residents/{userId}/still-away', {
    success: `${residentName} is still away, and the bed is paused.`,
    onSuccess,
  });
  return {
    question: `Is ${residentName} back?`,
    choices: [
      { label: 'Yes, back', choose: () => back.mutate({ params }) },
      { label: 'No, still away', choose: () => away.mutate({ params }) },
    ],
    isPending: back.isPending || away.isPending,
  };
}
