import FormField from '@cloudscape-design/components/form-field';
import Input, { type InputProps } from '@cloudscape-design/components/input';
import Textarea from '@cloudscape-design/components/textarea';
import type { ReactNode } from 'react';
import { markedLabel, type FieldProps } from './field-props';

interface Props extends FieldProps, Pick<InputProps, 'inputMode' | 'placeholder'> {
  isMultiLine?: boolean;
}

export function TextField(props: Props): ReactNode {
  const { value, onChange, error, description, isRequired, isLocked, placeholder } = props;
  const shared = {
    value,
    placeholder,
    ariaRequired: isRequired,
    readOnly: isLocked,
    // These forms are about other people, so the browser's own details do not belong in them.
    autoComplete: false,
    onChange: ({ detail }: { detail: { value: string } }) => onChange(detail.value),
  };
  return (
    <FormField label={markedLabel(props)} errorText={error} constraintText={description}>
      {props.isMultiLine ? (
        <Textarea {...shared} />
      ) : (
        <Input {...shared} inputMode={props.inputMode} />
      )}
    </FormField>
  );
}
