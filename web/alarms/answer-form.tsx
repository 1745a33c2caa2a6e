import Button from '@cloudscape-design/components/button';
import FormField from '@cloudscape-design/components/form-field';
import SpaceBetween from '@cloudscape-design/components/space-between';
import Textarea from '@cloudscape-design/components/textarea';
import { useState, type ReactNode } from 'react';
import { neededAttention } from '#domain/alarms/attention';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import { useChange } from '../shared/api/queries';
import { changedAlarms } from '../shared/live/connection';
import { Buttons } from '../shared/parts/buttons';

interface Props {
  alarm: AlarmView;
  onAnswered?(): void;
}

/** Acknowledges, adds a note to, or resolves an alarm. */
export function AnswerForm({ alarm, onAnswered }: Props): ReactNode {
  const [note, setNote] = useState('');
  const onSuccess = (changed: AlarmView): void => {
    setNote('');
    changedAlarms.set([changed]);
    onAnswered?.();
  };
  const acknowledge = useChange('POST /alarms/{alarmId}/acknowledge', { onSuccess });
  const resolve = useChange('POST /alarms/{alarmId}/resolve', { onSuccess });
  const params = { alarmId: alarm.alarmId };
  const isOpen = neededAttention(alarm) === 'open';
  const isAnswered = alarm.acknowledgedAt !== null || alarm.state === 'resolved';
  const latest = resolve.submittedAt > acknowledge.submittedAt ? resolve : acknowledge;

  return (
    <SpaceBetween size="s">
      <FormField
        label="Note"
        description={`Only staff see it.${isOpen ? ' To resolve the alarm, give the reason here.' : ''}`}
        errorText={latest.error?.fields.note ?? latest.error?.fields.reason}
        stretch
      >
        <Textarea rows={2} value={note} onChange={({ detail }) => setNote(detail.value)} />
      </FormField>
      <Buttons>
        {isOpen && (
          <Button
            loading={resolve.isPending}
            onClick={() => resolve.mutate({ params, body: { reason: note } })}
          >
            Resolve
          </Button>
        )}
        <Button
          variant="primary"
          disabled={isAnswered && !note.trim()}
          disabledReason="Write a note first."
          loading={acknowledge.isPending}
          onClick={() => acknowledge.mutate({ params, body: { note } })}
        >
          {isAnswered ? 'Add note' : 'Acknowledge'}
        </Button>
      </Buttons>
    </SpaceBetween>
  );
}
