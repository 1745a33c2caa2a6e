import type { ReactNode } from 'react';
import { TextField } from '../fields/text-field';
import { FilterBar } from '../parts/filter-bar';
import type { ListQuery } from '../parts/use-list-query';
import { useDraftFilters } from './use-draft-filters';

interface Props {
  label: string;
  list: ListQuery;
  /** Filters that apply as they change, shown first. */
  children?: ReactNode;
}

/** A search by name, kept in the address as `nameLike`. */
export function NameFilter({ label, list, children }: Props): ReactNode {
  const { field, apply } = useDraftFilters(list);
  return (
    <FilterBar onApply={apply}>
      {children}
      <TextField label={label} {...field('nameLike')} />
    </FilterBar>
  );
}
