import Button from '@cloudscape-design/components/button';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ADMINS, MANAGERS, ROLES, ROLE_LABELS, type Role } from '#domain/people/access/roles';
import type { CustomField } from '#domain/people/custom-fields';
import type { UserView } from '#domain/people/routes/people-shapes';
import { MESSAGES } from '#domain/platform/messages';
import { refreshSession } from '../../shared/api/client';
import { useChange } from '../../shared/api/queries';
import { SelectField, type Choice } from '../../shared/fields/select-field';
import { FormPage } from '../../shared/records/form-page';
import { useUser } from '../../shared/session/user';
import { ChangePasswordDialog } from '../account/change-password-dialog';
import { ContactCard } from '../person/contact-card';
import { GeneralCard } from '../person/general-card';
import { usePersonForm } from '../person/person-form';
import { ProfileCard } from '../person/profile-card';
import { ConsentCard } from './consent-card';

interface Props {
  fields: CustomField[];
  person?: UserView;
  /** The role of someone new, if there is no choice. */
  newRole?: Role;
  listPath: string;
}

/** Creates or edits an account. It is also everyone's Profile page, which only admins can save. */
export function UserForm({ fields, person, newRole, listPath }: Props): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const form = usePersonForm({ fields, person, newRole });
  const [isChangingPassword, setIsChangingPassword] = useState(false);
  const isOwn = person?.userId === user.userId;
  const isLocked = !ADMINS.includes(user.effectiveRole);
  const backTo = MANAGERS.includes(user.effectiveRole) ? listPath : '/admin/dashboard';

  function onSuccess(): void {
    // The top bar and every shown time follow the stored profile. A failure only leaves them as they were.
    if (isOwn) refreshSession().catch(() => {});
    void navigate(backTo);
  }
  const create = useChange('POST /user/user', { success: MESSAGES.saved, onSuccess });
  const update = useChange('PUT /user/user-custom', { success: MESSAGES.updated, onSuccess });

  function save(): void {
    const options = { onError: form.showRefusal };
    if (person) update.mutate({ body: { ...form.body(), userId: person.userId } }, options);
    else create.mutate({ body: form.body() }, options);
  }

  const passwordButton = isOwn && (
    <Button formAction="none" onClick={() => setIsChangingPassword(true)}>
      Change Password
    </Button>
  );
  return (
    <>
      <FormPage
        backTo={backTo}
        onSave={isLocked ? undefined : form.submit(save)}
        isSaving={create.isPending || update.isPending}
      >
        <GeneralCard form={form} person={person} isLocked={isLocked} actions={passwordButton}>
          {(person?.effectiveRole ?? newRole) !== 'TenantAdmin' && (
            <SelectField
              label="Role"
              isRequired
              isLocked={isLocked || isOwn || person?.effectiveRole === 'Patient'}
              choices={roleChoices(person)}
              {...form.field('role')}
            />
          )}
        </GeneralCard>
        <ContactCard form={form} isLocked={isLocked} />
        {user.effectiveRole === 'Patient' ? (
          <ConsentCard form={form} fields={fields} />
        ) : (
          <ProfileCard form={form} fields={fields} role={form.values.role} isLocked={isLocked} />
        )}
      </FormPage>
      {isChangingPassword && (
        <ChangePasswordDialog user={user} onClose={() => setIsChangingPassword(false)} />
      )}
    </>
  );
}

/** Manufacturers have their own form, and nobody becomes or stops being a resident. */
function roleChoices(person?: UserView): Choice[] {
  const isResident = person?.effectiveRole === 'Patient';
  return ROLES.filter(
    (role) => role !== 'TenantAdmin' && (!person || isResident === (role === 'Patient')),
  ).map((value) => ({
    value,
    label: ROLE_LABELS[value],
    disabled: value === person?.effectiveRole,
  }));
}
