import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Page } from '#domain/platform/api/common';

export const ROWS_KEY = 'people and companies of Device Data';

/** A page of a list or, when the filter bar has chosen one of its rows, that row alone. */
export function useRows<Row>(
  chosenId: string | undefined,
  query: object,
  fetch: { one(id: string): Promise<Row>; page(): Promise<Page<Row>> },
): UseQueryResult<Page<Row>> {
  return useQuery({
    queryKey: [ROWS_KEY, chosenId, query],
    queryFn: async () =>
      chosenId
        ? {
            content: [await fetch.one(chosenId)],
            totalElements: 1,
            totalPages: 1,
            pageNumber: 0,
            pageSize: 1,
          }
        : fetch.page(),
  });
}
