import type { ReactNode } from 'react';
import type { DashboardFilter } from '#domain/api/routes/dashboard';
import { MESSAGES } from '#domain/messages';
import { Empty } from '../parts/loaded';
import { NoCompany } from '../pickers/no-company';
import { useEmptyCompanyMessage } from '../pickers/use-empty-company-message';
import { useUser } from '../session/user';

/** Says why the dashboard is empty. */
export function NoCards({ supplierId, friendlyName, search }: DashboardFilter): ReactNode {
  const emptyCompany = useEmptyCompanyMessage(supplierId);
  const isManufacturer = useUser().effectiveRole === 'TenantAdmin';
  if (emptyCompany) return <Empty>{emptyCompany}</Empty>;
  if (search) return <Empty>No room, bed or resident matches “{search}”.</Empty>;
  if (friendlyName) return <Empty>{MESSAGES.friendlyNameNotFound}</Empty>;
  const Shown = isManufacturer && !supplierId ? NoCompany : Empty;
  return <Shown>{MESSAGES.noSensors}</Shown>;
}
