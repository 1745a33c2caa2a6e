import Button from '@cloudscape-design/components/button';
import Modal from '@cloudscape-design/components/modal';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, refreshSession, signOut } from '../../shared/api/client';
import { Buttons } from '../../shared/parts/buttons';
import { toast } from '../../shared/toasts/toast';
import { LegalLink } from '../legal/legal-link';

export default function TermsDialog(): ReactNode {
  const agree = useMutation({
    async mutationFn() {
      // The terms come last, since it is they that keep this dialog open.
      await api('PUT /user/privacy-agreement');
      await api('PUT /user/terms-agreement');
      await refreshSession();
    },
    onError: (error) => toast.error(error.message),
  });

  return (
    <Modal
      visible
      header="Privacy policy"
      closeAriaLabel="Close and log out"
      onDismiss={({ detail }) => detail.reason === 'closeButton' && void signOut()}
      footer={
        <Buttons>
          <Button onClick={() => void signOut()}>Dont Agree</Button>
          <Button variant="primary" loading={agree.isPending} onClick={() => agree.mutate()}>
            Agree
          </Button>
        </Buttons>
      }
    >
      Nightward holds residents&apos; health information. To continue, please read and agree to the{' '}
      <LegalLink document="privacy" /> and the <LegalLink document="terms" />. If you do not agree,
      you will be logged out.
    </Modal>
  );
}
