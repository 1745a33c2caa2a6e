import Button from '@cloudscape-design/components/button';
import type { ReactNode } from 'react';
import { accountRoutes } from '#domain/people/routes/accounts';
import { MESSAGES } from '#domain/platform/messages';
import { useChange } from '../../shared/api/queries';
import { schemaResolver } from '../../shared/fields/schema-resolver';
import { useBoundForm } from '../../shared/fields/use-bound-form';
import { toast } from '../../shared/toasts/toast';
import { Form } from '../account/form';
import { NewPasswordFields } from '../account/new-password';
import { CodeField, TextButton } from './fields';

interface Props {
  emailAddress: string;
  onBack(): void;
  onDone(): void;
}

export default function ResetCodeStep({ emailAddress, onBack, onDone }: Props): ReactNode {
  const form = useBoundForm({
    defaultValues: { emailAddress, otpCode: '', newPassword: '', confirmPassword: '' },
    resolver: schemaResolver(accountRoutes['POST /user/password/reset'].body),
    isQuiet: true,
    keepsProblems: true,
  });
  const reset = useChange('POST /user/password/reset', {
    success: MESSAGES.passwordChanged,
    onSuccess: onDone,
  });
  const { otpCode, newPassword, confirmPassword } = form.values;
  const isFilled = otpCode.trim() && newPassword && confirmPassword;
  const save = form.submit((body) => reset.mutate({ body }, { onError: form.showRefusal }));

  return (
    <Form onSubmit={isFilled ? save : () => toast.error(MESSAGES.allFieldsMandatory)}>
      <CodeField
        label="OTP Code"
        description={`If ${emailAddress} has an account, its code works for an hour.`}
        {...form.field('otpCode')}
      />
      <NewPasswordFields
        password={form.field('newPassword')}
        confirmation={form.field('confirmPassword')}
      />
      <Button variant="primary" fullWidth loading={reset.isPending}>
        Continue
      </Button>
      <TextButton onClick={onBack}>Back to reset</TextButton>
    </Form>
  );
}
