import Button from '@cloudscape-design/components/button';
import Checkbox from '@cloudscape-design/components/checkbox';
import FormField from '@cloudscape-design/components/form-field';
import { useMutation } from '@tanstack/react-query';
import { Suspense, lazy, useCallback, useState, type ReactNode } from 'react';
import type { InviteView } from '#domain/people/routes/accounts';
import { MESSAGES } from '#domain/platform/messages';
import { api } from '../../shared/api/client';
import type { BoundForm } from '../../shared/fields/use-bound-form';
import { PageLink } from '../../shared/parts/page-link';
import { toast } from '../../shared/toasts/toast';
import { Form } from '../account/form';
import { NewPasswordFields } from '../account/new-password';
import { DOCUMENTS } from '../legal/documents';
import { LegalLink } from '../legal/legal-link';
import styles from './auth-frame.module.css';
import { TextField } from './fields';
import type { SignupEntries } from './signup-entries';

const Captcha = lazy(() => import('./captcha'));

/** For these the server's own words say what to do. */
const EXPLAINED = [400, 412, 429];

interface Props {
  inviteId: string;
  invite: InviteView;
  form: BoundForm<SignupEntries>;
  onRegistered(): void;
}

export function SignupForm({ inviteId, invite, form, onRegistered }: Props): ReactNode {
  const [refusals, setRefusals] = useState(0);
  const { setValue } = form;
  const setToken = useCallback((token: string) => setValue('captchaToken', token), [setValue]);
  const captcha = form.field('captchaToken');

  const register = useMutation({
    mutationFn: ({ firstName, lastName, password, confirmation, captchaToken }: SignupEntries) =>
      api('POST /user/register', {
        body: {
          userInviteId: inviteId,
          user: { firstName, lastName, emailAddress: invite.emailAddress },
          password,
          confirmPassword: confirmation,
          captchaToken,
          timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        },
      }),
    onSuccess: onRegistered,
    onError({ status, message, fields }) {
      toast.error(EXPLAINED.includes(status) ? message : MESSAGES.tryAgain);
      form.showProblems({ firstName: fields['user.firstName'], lastName: fields['user.lastName'] });
      setRefusals(refusals + 1);
    },
    // The token is spent either way, so the captcha starts afresh.
    onSettled: () => setToken(''),
  });

  const nameField = (
    name: 'firstName' | 'lastName',
    label: string,
    autoComplete: string,
  ): ReactNode => (
    <TextField
      label={label}
      autoComplete={autoComplete}
      readOnly={invite.resident !== undefined}
      {...form.field(name)}
    />
  );
  const agreement = (
    name: 'acceptsPrivacy' | 'acceptsTerms',
    document: 'privacy' | 'terms',
  ): ReactNode => (
    <FormField errorText={form.field(name).error} stretch>
      <Checkbox
        checked={form.values[name]}
        onChange={({ detail }) => setValue(name, detail.checked)}
      >
        I accept the {DOCUMENTS[document].title}
      </Checkbox>
    </FormField>
  );

  return (
    <Form onSubmit={form.submit((entries) => register.mutate(entries))}>
      {nameField('firstName', 'First Name', 'given-name')}
      {nameField('lastName', 'Last Name', 'family-name')}
      <TextField label="Email" autoComplete="username" disabled value={invite.emailAddress} />
      <NewPasswordFields
        password={form.field('password')}
        confirmation={form.field('confirmation')}
      />
      <div>
        Please read the <LegalLink document="privacy" /> and the <LegalLink document="terms" />.
      </div>
      {agreement('acceptsPrivacy', 'privacy')}
      {agreement('acceptsTerms', 'terms')}
      <FormField errorText={captcha.value ? undefined : captcha.error} stretch>
        <Suspense fallback={<div className={styles.captcha} />}>
          <Captcha key={refusals} onChange={setToken} />
        </Suspense>
      </FormField>
      <Button variant="primary" fullWidth loading={register.isPending}>
        Signup
      </Button>
      <PageLink to="/auth/login">Already a user? Sign In</PageLink>
    </Form>
  );
}
