import Checkbox from '@cloudscape-design/components/checkbox';
import FormField from '@cloudscape-design/components/form-field';
import type { ReactNode } from 'react';
import { markedLabel, type FieldProps } from '../../shared/fields/field-props';
import type { Choice } from '../../shared/fields/select-field';

export const checkedIn = (value = ''): string[] => value.split(',').filter(Boolean);

/** A checkbox for each choice. Its value is those that are checked, joined by commas. */
export function CheckList(props: FieldProps & { choices: Choice[] }): ReactNode {
  const checked = checkedIn(props.value);
  return (
    <FormField
      label={markedLabel(props)}
      errorText={props.error}
      constraintText={props.description}
    >
      {props.choices.map(({ value, label }) => (
        <Checkbox
          key={value}
          checked={checked.includes(value)}
          onChange={({ detail }) => {
            const others = checked.filter((each) => each !== value);
            props.onChange((detail.checked ? [...others, value] : others).join(','));
          }}
        >
          {label}
        </Checkbox>
      ))}
    </FormField>
  );
}
