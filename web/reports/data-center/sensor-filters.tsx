import FormField from '@cloudscape-design/components/form-field';
import Input from '@cloudscape-design/components/input';
import { useState, type ReactNode } from 'react';
import { FilterBar } from '../../shared/parts/filter-bar';
import type { ListQuery } from '../../shared/parts/use-list-query';
import { CompanyPicker } from '../../shared/pickers/company-picker';
import { useUser } from '../../shared/session/user';

/** Narrows a list of sensors by `supplierId` and `search`. */
export function SensorFilters({
  list,
  actions,
}: {
  list: ListQuery;
  actions: ReactNode;
}): ReactNode {
  const { effectiveRole } = useUser();
  const [search, setSearch] = useState(list.filters.search ?? '');
  return (
    <FilterBar applyLabel="Search" onApply={() => list.setFilters({ search })} actions={actions}>
      {effectiveRole === 'TenantAdmin' && (
        <FormField label="Company">
          <CompanyPicker
            allLabel="All companies"
            value={list.filters.supplierId}
            onChange={(supplierId) => list.setFilters({ supplierId })}
          />
        </FormField>
      )}
      <FormField label="Resident or sensor">
        <Input
          value={search}
          placeholder="Name, room or MAC"
          onChange={({ detail }) => setSearch(detail.value)}
        />
      </FormField>
    </FilterBar>
  );
}
