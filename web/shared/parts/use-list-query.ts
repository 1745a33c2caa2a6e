import { useQueryString, type AddressValues, type ChangeAddress } from '../state/use-query-string';

export const PAGE_SIZES = [5, 10, 25, 100];

export type SortOrder = 'ASC' | 'DESC';

export interface ListQuery<Sort extends string = string> {
  /** Spread this into the route's query. */
  query: { pageNumber: number; pageSize: number; sortBy: Sort; sortOrder: SortOrder };
  /** Everything in the address, which includes the filters. */
  filters: AddressValues;
  /** Applies filters and goes back to the first page. */
  setFilters: ChangeAddress;
  change: ChangeAddress;
}

/** A list's page, order and filters, kept in the address. */
export function useListQuery<Sort extends string>(
  sortBy: Sort,
  sortOrder: SortOrder = 'DESC',
  pageSize = 25,
): ListQuery<Sort> {
  const [filters, change] = useQueryString();
  return {
    query: {
      pageNumber: Math.max(0, Math.floor(Number(filters.pageNumber)) || 0),
      pageSize: PAGE_SIZES.find((size) => String(size) === filters.pageSize) ?? pageSize,
      sortBy: (filters.sortBy as Sort | undefined) ?? sortBy,
      sortOrder:
        filters.sortOrder === 'ASC' || filters.sortOrder === 'DESC' ? filters.sortOrder : sortOrder,
    },
    filters,
    setFilters: (changes) => change({ ...changes, pageNumber: undefined }),
    change,
  };
}
