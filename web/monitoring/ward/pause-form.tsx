import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import FormField from '@cloudscape-design/components/form-field';
import Input from '@cloudscape-design/components/input';
import Select from '@cloudscape-design/components/select';
import SpaceBetween from '@cloudscape-design/components/space-between';
import type { ReactNode, SubmitEvent } from 'react';
import { formatAge } from '#domain/platform/time/format';
import { MINUTE } from '#domain/platform/time/units';
import { MAX_PAUSE_MINUTES } from '#domain/sensors/setting-limits';
import { refetch, useApi, useChange } from '../../shared/api/queries';
import { useBoundForm } from '../../shared/fields/use-bound-form';
import { useAtNow } from '../../shared/live/clock';
import { Buttons } from '../../shared/parts/buttons';
import { useUser } from '../../shared/session/user';
import type { BedFormProps } from './bed-dialog';
import { describePause, pauseUnderWay } from './pauses';

const LENGTHS = [5, 15, 30, 60, 120, 240, 480, MAX_PAUSE_MINUTES];

const URGENT_ALARMS = 'Urgent alarms ("No vitals" and any other of high priority)';

function describeEffect(minutes: number, fullPauseMinutes: number | undefined): string {
  if (fullPauseMinutes === undefined) return 'A long pause leaves urgent alarms on.';
  return minutes > fullPauseMinutes
    ? `${URGENT_ALARMS} stay on, as in any pause of over ${fullPauseMinutes} min.`
    : 'No new alarm opens meanwhile, not even an urgent one.';
}

function lengthOption(minutes: number): { value: string; label: string } {
  return { value: String(minutes), label: formatAge(minutes * MINUTE) };
}

export function PauseForm({ bed, onClose }: BedFormProps): ReactNode {
  const { timeZone } = useUser();
  const form = useBoundForm({ defaultValues: { minutes: 15, reason: '' } });
  const [minutes, reason] = [form.field('minutes'), form.field('reason')];
  const params = { patientDeviceId: bed.patientDeviceId };
  const current = bed.pauses[useAtNow((now) => pauseUnderWay(bed.pauses, now))];
  const delays = useApi('GET /companies/{supplierId}/alarm-delays', {
    params: { supplierId: bed.supplierId },
  });
  const onSuccess = (): void => {
    refetch('GET /ward');
    onClose();
  };
  const pause = useChange('POST /beds/{patientDeviceId}/pause', {
    success: 'Alarms paused.',
    onSuccess,
    onError: form.showRefusal,
  });
  const resume = useChange('DELETE /beds/{patientDeviceId}/pause', {
    success: 'Alarms resumed.',
    onSuccess,
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    form.submit((body) => pause.mutate({ params, body }))();
  }

  return (
    <form onSubmit={submit} noValidate>
      <SpaceBetween size="m">
        {current && (
          <Alert
            header={describePause(current, timeZone)}
            action={
              current.kind === 'bed' && (
                <Button
                  formAction="none"
                  loading={resume.isPending}
                  onClick={() => resume.mutate({ params })}
                >
                  Resume now
                </Button>
              )
            }
          >
            {current.byName}: {current.reason}
            {current.keepsUrgentOn && <div>{URGENT_ALARMS} stay on.</div>}
          </Alert>
        )}
        <FormField label="Pause for" description="The bed then resumes by itself." stretch>
          <Select
            selectedOption={lengthOption(minutes.value)}
            options={LENGTHS.map(lengthOption)}
            onChange={({ detail }) => minutes.onChange(Number(detail.selectedOption.value))}
          />
        </FormField>
        <strong role="status">
          {describeEffect(minutes.value, delays.data?.fullPauseMinutes)}
        </strong>
        <FormField label="Reason" errorText={reason.error} stretch>
          <Input
            value={reason.value}
            placeholder="Personal care"
            onChange={({ detail }) => reason.onChange(detail.value)}
          />
        </FormField>
        <Buttons>
          <Button variant="primary" loading={pause.isPending}>
            Pause alarms
          </Button>
        </Buttons>
      </SpaceBetween>
    </form>
  );
}
