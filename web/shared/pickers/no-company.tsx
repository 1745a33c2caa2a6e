import type { ReactNode } from 'react';
import { useApi } from '../api/queries';
import { Empty } from '../parts/loaded';
import { PageLink } from '../parts/page-link';

/** For a manufacturer who has chosen no company. A new one has none to choose, and is told where to begin. */
export function NoCompany({ children }: { children: ReactNode }): ReactNode {
  const { data } = useApi('GET /user/supplier', { query: { pageSize: 1 } });
  if (data?.totalElements !== 0) return <Empty>{children}</Empty>;
  return (
    <Empty>
      There is no care home yet. <PageLink to="/admin/add-company">Create a company</PageLink>, then
      add or import its residents.
    </Empty>
  );
}
