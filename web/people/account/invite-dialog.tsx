import Button from '@cloudscape-design/components/button';
import FormField from '@cloudscape-design/components/form-field';
import Modal from '@cloudscape-design/components/modal';
import type { ReactNode } from 'react';
import type { BodyOf } from '#domain/api/client-types';
import { INVITE_DAYS, mayInvite } from '#domain/people/access/invite';
import { ROLES, ROLE_LABELS } from '#domain/people/access/roles';
import { accountRoutes } from '#domain/people/routes/accounts';
import { useChange } from '../../shared/api/queries';
import { schemaResolver } from '../../shared/fields/schema-resolver';
import { SelectField } from '../../shared/fields/select-field';
import { TextField } from '../../shared/fields/text-field';
import { useBoundForm } from '../../shared/fields/use-bound-form';
import { Buttons } from '../../shared/parts/buttons';
import { CompanyPicker } from '../../shared/pickers/company-picker';
import { useUser } from '../../shared/session/user';
import { toast } from '../../shared/toasts/toast';
import { Form } from './form';

interface Props {
  /** A resident to give a login to. Without one, the invite is for someone new. */
  resident?: { userId: string; fullName: string; emailAddress?: string };
  onClose(): void;
}

export function InviteDialog({ resident, onClose }: Props): ReactNode {
  const { effectiveRole } = useUser();
  const roles = ROLES.filter((offered) => mayInvite(effectiveRole, offered));
  const form = useBoundForm<BodyOf<'POST /user/invite'>>({
    defaultValues: resident
      ? { emailAddress: resident.emailAddress ?? '', residentId: resident.userId }
      : { emailAddress: '', role: roles.includes('PracticeUser') ? 'PracticeUser' : 'Patient' },
    resolver: schemaResolver(accountRoutes['POST /user/invite'].body),
    keepsProblems: true,
  });
  const invite = useChange('POST /user/invite', {
    refetches: ['GET /user/user'],
    onSuccess(sent) {
      toast.success(`Invite sent to ${sent.emailAddress}`);
      onClose();
    },
  });
  const submit = form.submit((body) => invite.mutate({ body }, { onError: form.showRefusal }));
  const company = form.field('supplierId');

  return (
    <Modal visible header={`Invite ${resident?.fullName ?? 'User'}`} onDismiss={onClose}>
      <Form onSubmit={submit}>
        <div>We will email a link to sign up with. It works once, within {INVITE_DAYS} days.</div>
        <TextField label="Email" inputMode="email" isRequired {...form.field('emailAddress')} />
        {!resident && (
          <SelectField
            label="Role"
            isRequired
            choices={roles.map((value) => ({ value, label: ROLE_LABELS[value] }))}
            {...form.field('role')}
          />
        )}
        {!resident && effectiveRole === 'TenantAdmin' && form.values.role !== 'TenantAdmin' && (
          <FormField label="Company *" errorText={company.error} stretch>
            <CompanyPicker value={company.value} onChange={company.onChange} />
          </FormField>
        )}
        <Buttons>
          <Button variant="link" formAction="none" onClick={onClose}>
            Cancel
          </Button>
          <Button variant="primary" loading={invite.isPending}>
            Send Invite
          </Button>
        </Buttons>
      </Form>
    </Modal>
  );
}
