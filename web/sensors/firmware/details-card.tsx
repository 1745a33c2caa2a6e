import type { ReactNode } from 'react';
import { TextField } from '../../shared/fields/text-field';
import { Card } from '../../shared/records/form-page';
import type { FirmwareForm } from './use-firmware-form';

export function DetailsCard({ form }: { form: FirmwareForm }): ReactNode {
  return (
    <Card title="General Information">
      <TextField label="Name" isRequired {...form.field('name')} />
      <TextField
        label="Display Version"
        description="Exactly as a sensor reports it, such as 1.3.0."
        isRequired
        {...form.field('displayVersion')}
      />
      <TextField label="Description" isMultiLine {...form.field('description')} />
    </Card>
  );
}
