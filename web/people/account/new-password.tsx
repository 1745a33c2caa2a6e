import SpaceBetween from '@cloudscape-design/components/space-between';
import type { ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import type { Binding } from '../../shared/fields/field-props';
import { PasswordField } from '../../shared/fields/password-field';

interface Props {
  password: Binding;
  confirmation: Binding;
}

export function NewPasswordFields({ password, confirmation }: Props): ReactNode {
  return (
    <SpaceBetween size="m">
      <PasswordField
        label="New Password"
        autoComplete="new-password"
        description={MESSAGES.passwordHelp}
        {...password}
      />
      <PasswordField
        label="Confirm Password"
        autoComplete="new-password"
        {...confirmation}
        // A mismatch is beside the point while the password itself has to change.
        error={password.error ? undefined : confirmation.error}
      />
    </SpaceBetween>
  );
}
