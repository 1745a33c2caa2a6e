import Button from '@cloudscape-design/components/button';
import { useState, type ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import { toast } from '../../shared/toasts/toast';
import { InviteGuestDialog } from './invite-guest-dialog';

export function InviteButton({ residentId }: { residentId?: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="primary"
        formAction="none"
        onClick={() => (residentId ? setIsOpen(true) : toast.error(MESSAGES.inviteNeedsUser))}
      >
        Invite Guest
      </Button>
      {isOpen && residentId && (
        <InviteGuestDialog residentId={residentId} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
