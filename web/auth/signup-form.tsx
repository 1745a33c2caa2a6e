import Button from '@cloudscape-design/components/button';
import Checkbox from '@cloudscape-design/components/checkbox';
import FormField from '@cloudscape-design/components/form-field';
import { useMutation } from '@tanstack/react-query';
import { Suspense, lazy, useState, type ReactNode } from 'react';
import type { InviteView } from '#domain/api/routes/accounts';
import { MESSAGES } from '#domain/messages';
import { Form } from '../account/form';
import { NewPasswordFields } from '../account/new-password';
import { api } from '../api/client';
import { DOCUMENTS } from '../legal/documents';
import { LegalLink } from '../legal/legal-link';
import { PageLink } from '../parts/page-link';
import { toast } from '../toasts/toast';
import styles from './auth-frame.module.css';
import { TextField } from './fields';
import { firstProblem, type SignupEntries, type SignupProblem } from './signup-entries';

const Captcha = lazy(() => import('./captcha'));

/** For these the server's own words say what to do. */
const EXPLAINED = [400, 412, 429];

interface Props {
  inviteId: string;
  invite: InviteView;
  entries: SignupEntries;
  onChange(entries: SignupEntries): void;
  onRegistered(): void;
}

export function SignupForm({
  inviteId,
  invite,
  entries,
  onChange,
  onRegistered,
}: Props): ReactNode {
  const [captchaToken, setCaptchaToken] = useState('');
  const [refusals, setRefusals] = useState(0);
  const [problem, setProblem] = useState<SignupProblem>();
  const { firstName, lastName, password, confirmation } = entries;
  const set = (changes: Partial<SignupEntries>): void => onChange({ ...entries, ...changes });

  const register = useMutation({
    mutationFn: () =>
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
      setProblem({ firstName: fields['user.firstName'], lastName: fields['user.lastName'] });
      // The token is spent, so the captcha starts afresh.
      setCaptchaToken('');
      setRefusals(refusals + 1);
    },
  });

  function submit(): void {
    const found = firstProblem(entries, captchaToken);
    setProblem(found);
    if (!found) register.mutate();
  }

  const nameField = (
    name: 'firstName' | 'lastName',
    label: string,
    autoComplete: string,
  ): ReactNode => (
    <TextField
      label={label}
      autoComplete={autoComplete}
      readOnly={invite.resident !== undefined}
      value={entries[name]}
      error={problem?.[name]}
      onChange={(value) => set({ [name]: value })}
    />
  );
  const agreement = (
    name: 'acceptsPrivacy' | 'acceptsTerms',
    document: 'privacy' | 'terms',
  ): ReactNode => (
    <FormField errorText={problem?.[name]} stretch>
      <Checkbox checked={entries[name]} onChange={({ detail }) => set({ [name]: detail.checked })}>
        I accept the {DOCUMENTS[document].title}
      </Checkbox>
    </FormField>
  );

  return (
    <Form onSubmit={submit}>
      {nameField('firstName', 'First Name', 'given-name')}
      {nameField('lastName', 'Last Name', 'family-name')}
      <TextField label="Email" autoComplete="username" disabled value={invite.emailAddress} />
      <NewPasswordFields value={entries} errors={problem} onChange={set} />
      <div>
        Please read the <LegalLink document="privacy" /> and the <LegalLink document="terms" />.
      </div>
      {agreement('acceptsPrivacy', 'privacy')}
      {agreement('acceptsTerms', 'terms')}
      <FormField errorText={captchaToken ? undefined : problem?.captcha} stretch>
        <Suspense fallback={<div className={styles.captcha} />}>
          <Captcha key={refusals} onChange={setCaptchaToken} />
        </Suspense>
      </FormField>
      <Button variant="primary" fullWidth loading={register.isPending}>
        Signup
      </Button>
      <PageLink to="/auth/login">Already a user? Sign In</PageLink>
    </Form>
  );
}
