import { useState, type ReactNode } from 'react';
import type { CustomField } from '#domain/people/custom-fields';
import { TIME_FORMATS, formatTime } from '#domain/platform/time/format';
import { parseTime } from '#domain/platform/time/instant';
import { parseStartTime } from '#domain/platform/time/start-time';
import { iso } from '#domain/platform/time/units';
import { ZONES_BY_DISPLAY_NAME } from '#domain/platform/time/zones';
import { useUser } from '../session/user';
import type { FieldProps } from './field-props';
import { MultiSelectField, SelectField } from './select-field';
import { TextField } from './text-field';

const ZONES = [...Object.keys(ZONES_BY_DISPLAY_NAME), ...Intl.supportedValuesOf('timeZone')];
const NONE = { value: '', label: '(none)' };

interface Props extends FieldProps {
  field: Pick<CustomField, 'type' | 'optionValues' | 'required' | 'builtIn'>;
}

/** The control for a custom field of any type. */
export function CustomFieldInput({ field, ...props }: Props): ReactNode {
  const none = field.required || field.builtIn ? [] : [NONE];
  switch (field.type) {
    case 'SingleSelect':
      return <SelectField {...props} choices={[...none, ...field.optionValues]} />;
    case 'MultiSelect':
      return <MultiSelectField {...props} choices={field.optionValues} />;
    case 'TimeZone':
      return <SelectField {...props} choices={[...none, ...ZONES]} />;
    case 'DateTime':
      return <DateTimeField {...props} />;
    default:
      return <TextField {...props} isMultiLine={field.type === 'MultiLineText'} />;
  }
}

/** Typed in the reader's zone and kept as ISO 8601. Text that is not a time is passed on as it is. */
function DateTimeField({ value, onChange, ...props }: FieldProps): ReactNode {
  const { timeZone } = useUser();
  const [text, setText] = useState(() => {
    const time = parseTime(value);
    return time === undefined ? value : formatTime(time, timeZone, TIME_FORMATS.stamp);
  });
  return (
    <TextField
      {...props}
      value={text}
      placeholder={TIME_FORMATS.stamp}
      onChange={(typed) => {
        const time = parseStartTime(typed, timeZone);
        setText(typed);
        onChange(time === undefined ? typed : iso(time));
      }}
    />
  );
}
