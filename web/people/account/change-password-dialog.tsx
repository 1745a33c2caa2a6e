import Button from '@cloudscape-design/components/button';
import Modal from '@cloudscape-design/components/modal';
import type { ReactNode } from 'react';
import { accountRoutes } from '#domain/people/routes/accounts';
import type { UserView } from '#domain/people/routes/people-shapes';
import { MESSAGES } from '#domain/platform/messages';
import { useChange } from '../../shared/api/queries';
import { PasswordField } from '../../shared/fields/password-field';
import { schemaResolver } from '../../shared/fields/schema-resolver';
import { useBoundForm } from '../../shared/fields/use-bound-form';
import { Buttons } from '../../shared/parts/buttons';
import { useUser } from '../../shared/session/user';
import { Form } from './form';
import { NewPasswordFields } from './new-password';

interface Props {
  user: UserView;
  onClose?(): void;
  /** Makes the change compulsory: the only other way out is this. */
  onLogOut?(): void;
}

export function ChangePasswordDialog({ user, onClose, onLogOut }: Props): ReactNode {
  const isOwn = useUser().userId === user.userId;
  const form = useBoundForm({
    defaultValues: {
      userId: user.userId,
      currentPassword: '',
      newPassword: '',
      newConfirmPassword: '',
    },
    resolver: schemaResolver(accountRoutes['PUT /user/updatepassword'].body),
    isQuiet: true,
    keepsProblems: true,
  });
  const change = useChange('PUT /user/updatepassword', {
    success: MESSAGES.passwordChanged,
    refetches: ['GET /user/user'],
    onSuccess: onClose,
  });
  const { currentPassword, newPassword, newConfirmPassword } = form.values;
  const isFilled = newPassword && newConfirmPassword && (currentPassword || !isOwn);
  const leave = onLogOut ?? onClose;
  const submit = form.submit((body) => change.mutate({ body }, { onError: form.showRefusal }));

  return (
    <Modal
      visible
      header="Change Password"
      closeAriaLabel={onLogOut ? 'Close and log out' : 'Close'}
      onDismiss={({ detail }) => detail.reason === 'closeButton' && leave?.()}
    >
      <Form onSubmit={submit}>
        <div>
          {onLogOut && 'Choose a password of your own to continue. '}
          {effectOn(user, isOwn)}
        </div>
        {isOwn && (
          <PasswordField
            label="Current Password"
            autoComplete="current-password"
            {...form.field('currentPassword')}
          />
        )}
        <NewPasswordFields
          password={form.field('newPassword')}
          confirmation={form.field('newConfirmPassword')}
        />
        <Buttons>
          <Button variant="link" formAction="none" onClick={() => leave?.()}>
            {onLogOut ? 'Log out' : 'Cancel'}
          </Button>
          <Button variant="primary" disabled={!isFilled} loading={change.isPending}>
            Change Password
          </Button>
        </Buttons>
      </Form>
    </Modal>
  );
}

function effectOn({ fullName, emailAddress, loggableAccount }: UserView, isOwn: boolean): string {
  if (isOwn) return 'You will be signed out everywhere but here.';
  return loggableAccount
    ? `${fullName} will be signed out everywhere.`
    : `${fullName} will be able to sign in as ${emailAddress}.`;
}
