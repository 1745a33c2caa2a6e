import { PAGE_SIZES, type ListQuery } from '../../shared/parts/use-list-query';
import { useQueryString, type ChangeAddress } from '../../shared/state/use-query-string';

const SECTION_PAGE_SIZE = 100;

/** Like `useListQuery`, for one of several tables on a page: its keys start with `section`. */
export function useSectionList<Sort extends string>(
  section: string,
  sortBy: Sort,
  sortOrder: 'ASC' | 'DESC' = 'ASC',
): ListQuery<Sort> {
  const [filters, changeAddress] = useQueryString();
  const own = (name: string): string | undefined => filters[`${section}.${name}`];
  const change: ChangeAddress = (changes) =>
    changeAddress(
      Object.fromEntries(
        Object.entries(changes).map(([name, value]) => [`${section}.${name}`, value]),
      ),
    );
  const order = own('sortOrder');
  return {
    query: {
      pageNumber: Math.max(0, Math.floor(Number(own('pageNumber'))) || 0),
      pageSize: PAGE_SIZES.find((size) => String(size) === own('pageSize')) ?? SECTION_PAGE_SIZE,
      sortBy: (own('sortBy') as Sort | undefined) ?? sortBy,
      sortOrder: order === 'ASC' || order === 'DESC' ? order : sortOrder,
    },
    filters,
    change,
    setFilters: (changes) => change({ ...changes, pageNumber: undefined }),
  };
}
