import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import SpaceBetween from '@cloudscape-design/components/space-between';
import type { ReactNode } from 'react';
import type { AlarmView, BedNames } from '#domain/alarms/routes/alarms';
import { useAwayQuestion } from './use-away-question';

interface Props {
  alarm: AlarmView & BedNames;
  onAnswered?(): void;
}

export function AwayQuestion({ alarm, onAnswered }: Props): ReactNode {
  const { question, choices, isPending } = useAwayQuestion(alarm, alarm.residentName, onAnswered);
  return (
    <Alert header={question}>
      <SpaceBetween size="xs">
        <div>The bed is being watched meanwhile. If it is someone else, it is paused again.</div>
        <SpaceBetween size="xs" direction="horizontal">
          {choices.map(({ label, choose }) => (
            <Button key={label} disabled={isPending} onClick={choose}>
              {label}
            </Button>
          ))}
        </SpaceBetween>
      </SpaceBetween>
    </Alert>
  );
}
