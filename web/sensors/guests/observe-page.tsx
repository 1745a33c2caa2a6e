import ExpandableSection from '@cloudscape-design/components/expandable-section';
import type { ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import { useApi } from '../../shared/api/queries';
import { useUser } from '../../shared/session/user';
import { COLUMNS } from './columns';
import { InvitationList, useInvitationPages } from './invitation-list';
import { InviteButton } from './invite-button';
import { REVOKE_COLUMN } from './revoke';

const { guest, resident, validUntil, email, role, status, createdAt, sensors } = COLUMNS;
const DETAILS = [validUntil, email, role, status, createdAt, sensors];

export default function ObservePage(): ReactNode {
  const { effectiveRole, userId } = useUser();
  const isGuest = effectiveRole === 'Guest';
  const list = useInvitationPages();
  const result = useApi(isGuest ? 'GET /observer/observees' : 'GET /observer/observers', {
    query: list.query,
  });
  const label = isGuest ? 'Guest observers' : 'Resident observers';
  return (
    <ExpandableSection
      variant="container"
      defaultExpanded
      headingTagOverride="h2"
      headerText={label}
      headerCounter={result.data && `(${result.data.totalElements})`}
      headerDescription={
        isGuest ? 'Whom you are invited to watch.' : 'Who is invited to watch you.'
      }
      headerActions={!isGuest && <InviteButton residentId={userId} />}
    >
      <InvitationList
        isInSection
        label={label}
        list={list}
        result={result}
        columns={isGuest ? [resident, ...DETAILS] : [guest, ...DETAILS, REVOKE_COLUMN]}
        empty={isGuest ? MESSAGES.noRecords : MESSAGES.inviteGuestFirst}
      />
    </ExpandableSection>
  );
}
