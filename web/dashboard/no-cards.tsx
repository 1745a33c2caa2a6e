import type { ReactNode } from 'react';
import type { DashboardFilter } from '#domain/api/routes/dashboard';
import { MESSAGES } from '#domain/messages';
import { Empty } from '../parts/loaded';
import { PageLink } from '../parts/page-link';
import { NoCompany } from '../pickers/no-company';
import { useEmptyCompanyMessage } from '../pickers/use-empty-company-message';
import { useUser } from '../session/user';

/** Says why the dashboard is empty. */
export function NoCards({ supplierId, friendlyName, search }: DashboardFilter): ReactNode {
  const emptyCompany = useEmptyCompanyMessage(supplierId);
  const role = useUser().effectiveRole;
  if (emptyCompany) return <Empty>{emptyCompany}</Empty>;
  if (search) return <Empty>No room, bed or resident matches “{search}”.</Empty>;
  if (friendlyName) return <Empty>{MESSAGES.friendlyNameNotFound}</Empty>;
  if (role === 'TenantAdmin' && !supplierId) return <NoCompany>{MESSAGES.noSensors}</NoCompany>;
  return (
    <Empty>
      <div>{MESSAGES.noSensors}</div>
      {role === 'Guest' && (
        <p>
          A sensor shows here once you have accepted an{' '}
          <PageLink to="/admin/invites">invitation</PageLink>, and whoever sent it has shared the
          sensor with you.
        </p>
      )}
    </Empty>
  );
}
