import { PasswordField as AmplifyPasswordField } from '@aws-amplify/ui-react';
import type { ReactNode } from 'react';
import './amplify-fields.css';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  autoComplete: 'current-password' | 'new-password';
  description?: string;
  error?: string;
}

export function PasswordField({ onChange, description, error, ...rest }: Props): ReactNode {
  return (
    <AmplifyPasswordField
      {...rest}
      descriptiveText={description}
      hasError={Boolean(error)}
      errorMessage={error}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
