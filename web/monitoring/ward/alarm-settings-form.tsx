import Button from '@cloudscape-design/components/button';
import ColumnLayout from '@cloudscape-design/components/column-layout';
import FormField from '@cloudscape-design/components/form-field';
import SpaceBetween from '@cloudscape-design/components/space-between';
import TimeInput from '@cloudscape-design/components/time-input';
import Toggle from '@cloudscape-design/components/toggle';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { AlarmSettings } from '#domain/monitoring/routes/ward';
import { MESSAGES } from '#domain/platform/messages';
import { NumberInput } from '../../alarms/number-input';
import { useChange } from '../../shared/api/queries';
import { Buttons } from '../../shared/parts/buttons';
import type { BedFormProps } from './bed-dialog';

export function AlarmSettingsForm({
  bed,
  saved,
  onClose,
}: BedFormProps & { saved: AlarmSettings }): ReactNode {
  const [raisedBreathRate, setRaisedBreathRate] = useState(saved.raisedBreathRate);
  const [apneaLimit, setApneaLimit] = useState(saved.apneaLimit);
  const [bedExit, setBedExit] = useState(saved.bedExit);
  const save = useChange('PUT /beds/{patientDeviceId}/alarm-settings', {
    success: MESSAGES.updated,
    refetches: ['GET /ward'],
    onSuccess: onClose,
  });
  const errors = save.error?.fields ?? {};

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save.mutate({
      params: { patientDeviceId: bed.patientDeviceId },
      body: { raisedBreathRate, apneaLimit, bedExit },
    });
  }

  const hour = (end: 'from' | 'to', label: string): ReactNode => (
    <FormField
      label={label}
      constraintText={`24-hour time, ${bed.timezone}`}
      errorText={errors[`bedExit.${end}`]}
    >
      <TimeInput
        format="hh:mm"
        value={bedExit[end]}
        onChange={({ detail }) => setBedExit({ ...bedExit, [end]: detail.value })}
      />
    </FormField>
  );

  return (
    <form onSubmit={submit} noValidate>
      <SpaceBetween size="m">
        <FormField
          label="Raised breath rate"
          description="An alarm opens when breathing stays at this many a minute, or more."
          errorText={errors.raisedBreathRate}
          stretch
        >
          <NumberInput value={raisedBreathRate} onChange={setRaisedBreathRate} />
        </FormField>
        <FormField
          label="Apnea limit"
          description="An alarm opens above this many a minute."
          errorText={errors.apneaLimit}
          stretch
        >
          <NumberInput value={apneaLimit} onChange={setApneaLimit} />
        </FormField>
        <Toggle
          checked={bedExit.enabled}
          onChange={({ detail }) =>
            setBedExit({ ...(detail.checked ? bedExit : saved.bedExit), enabled: detail.checked })
          }
        >
          Alarm when out of bed
        </Toggle>
        {bedExit.enabled && (
          <FormField
            label="Minutes allowed out of bed"
            errorText={errors['bedExit.allowanceMinutes']}
            stretch
          >
            <NumberInput
              value={bedExit.allowanceMinutes}
              onChange={(allowanceMinutes) => setBedExit({ ...bedExit, allowanceMinutes })}
            />
          </FormField>
        )}
        {bedExit.enabled && (
          <ColumnLayout columns={2} minColumnWidth={150}>
            {hour('from', 'Watch from')}
            {hour('to', 'Watch until')}
          </ColumnLayout>
        )}
        <Buttons>
          <Button variant="primary" loading={save.isPending}>
            Save
          </Button>
        </Buttons>
      </SpaceBetween>
    </form>
  );
}
