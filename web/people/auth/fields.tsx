import Button from '@cloudscape-design/components/button';
import FormField from '@cloudscape-design/components/form-field';
import Input, { type InputProps } from '@cloudscape-design/components/input';
import type { ReactNode } from 'react';

interface Props extends Omit<InputProps, 'onChange'> {
  label: string;
  description?: string;
  error?: string;
  onChange?(value: string): void;
}

export function TextField({ label, description, error, onChange, ...input }: Props): ReactNode {
  return (
    <FormField label={label} description={description} errorText={error} stretch>
      <Input {...input} onChange={({ detail }) => onChange?.(detail.value)} />
    </FormField>
  );
}

export function CodeField(props: Props): ReactNode {
  return <TextField {...props} autoFocus inputMode="numeric" autoComplete="one-time-code" />;
}

/** A button that looks like a link, and does not submit the form that it stands in. */
export function TextButton({
  onClick,
  children,
}: {
  onClick(): void;
  children: string;
}): ReactNode {
  return (
    <Button variant="inline-link" formAction="none" onClick={onClick}>
      {children}
    </Button>
  );
}
