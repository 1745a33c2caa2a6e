import { MESSAGES } from '#domain/platform/messages';
import { useApi } from '../api/queries';

/** What to say if the chosen company has no residents. */
export function useEmptyCompanyMessage(supplierId = ''): string | undefined {
  const residents = useApi(
    'GET /user/user',
    { query: { role: 'Patient', supplierId, pageSize: 1 } },
    { enabled: supplierId !== '' },
  );
  const isEmpty = residents.data?.totalElements === 0;
  const company = useApi(
    'GET /user/supplier/{id}',
    { params: { id: supplierId } },
    { enabled: isEmpty },
  );
  return isEmpty && company.data ? MESSAGES.noUsersInCompany(company.data.name) : undefined;
}
