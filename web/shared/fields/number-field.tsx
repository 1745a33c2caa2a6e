import FormField, { type FormFieldProps } from '@cloudscape-design/components/form-field';
import Input from '@cloudscape-design/components/input';
import type { ReactNode } from 'react';
import type { Binding } from './field-props';

type Props = Binding<number> & Pick<FormFieldProps, 'label' | 'description' | 'constraintText'>;

/** Left empty, its value is NaN, which the server refuses with the range that it wants. */
export function NumberField({ value, onChange, error, ...words }: Props): ReactNode {
  return (
    <FormField {...words} errorText={error} stretch>
      <Input
        type="number"
        inputMode="numeric"
        value={Number.isNaN(value) ? '' : String(value)}
        onChange={({ detail }) => onChange(Number.parseFloat(detail.value))}
      />
    </FormField>
  );
}
