import Box from '@cloudscape-design/components/box';
import Button from '@cloudscape-design/components/button';
import SpaceBetween from '@cloudscape-design/components/space-between';
import { useState, type ReactNode } from 'react';
import type { Invitation } from '#domain/sensors/routes/guests';
import { useApi, useChange } from '../../shared/api/queries';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';
import { PageLink } from '../../shared/parts/page-link';
import { COLUMNS } from './columns';
import { InvitationList, useInvitationPages } from './invitation-list';
import { awaitsAnswer } from './lead-to-invites';

export default function InvitesPage(): ReactNode {
  const list = useInvitationPages();
  const result = useApi('GET /observer/observees', { query: list.query });
  const { resident, validUntil, status, createdAt, createdBy } = COLUMNS;
  return (
    <SpaceBetween size="m">
      {result.data?.content.some(awaitsAnswer) && (
        <Box fontSize="heading-s">
          You are invited to follow how a resident is doing. Once you accept, you can see the
          readings and alarms that are shared with you, and a summary of each night.
        </Box>
      )}
      <InvitationList
        label="Invitations"
        list={list}
        result={result}
        columns={[
          resident,
          validUntil,
          status,
          createdAt,
          createdBy,
          { id: 'action', header: 'Action', cell: (row) => <Action invitation={row} /> },
        ]}
      />
    </SpaceBetween>
  );
}

function Action({ invitation }: { invitation: Invitation }): ReactNode {
  if (awaitsAnswer(invitation)) return <Answer resident={invitation.user} />;
  if (invitation.requestStatus !== 'ACCEPTED' || invitation.expired) return null;
  if (invitation.sensors.length === 0) return 'No sensor has been shared with you yet.';
  return (
    <SpaceBetween size="xs">
      <PageLink to="/admin/dashboard">Open the dashboard</PageLink>
      <PageLink to={`/admin/last-night?residentId=${invitation.user.userId}`}>
        Read about last night
      </PageLink>
    </SpaceBetween>
  );
}

function Answer({ resident }: { resident: Invitation['user'] }): ReactNode {
  const [isCancelling, setIsCancelling] = useState(false);
  const answer = useChange('PUT /observer', {
    refetches: ['GET /observer/observees', 'GET /dashboard/cards'],
    onSuccess: () => setIsCancelling(false),
  });
  const send = (requestStatus: 'ACCEPTED' | 'REJECTED'): void =>
    answer.mutate({ body: { residentId: resident.userId, requestStatus } });
  return (
    <>
      <SpaceBetween direction="horizontal" size="xs">
        <Button
          variant="primary"
          ariaLabel={`Accept the invitation to watch ${resident.fullName}`}
          loading={answer.isPending && !isCancelling}
          onClick={() => send('ACCEPTED')}
        >
          Accept
        </Button>
        <Button
          ariaLabel={`Cancel the invitation to watch ${resident.fullName}`}
          onClick={() => setIsCancelling(true)}
        >
          Cancel
        </Button>
      </SpaceBetween>
      {isCancelling && (
        <ConfirmDialog
          header="Turn this invitation down?"
          confirmLabel="Turn it down"
          isBusy={answer.isPending}
          onConfirm={() => send('REJECTED')}
          onCancel={() => setIsCancelling(false)}
        >
          To watch {resident.fullName} later, you would need a new invitation.
        </ConfirmDialog>
      )}
    </>
  );
}
