import Button from '@cloudscape-design/components/button';
import FormField from '@cloudscape-design/components/form-field';
import type { ReactNode } from 'react';
import { SelectField } from '../../shared/fields/select-field';
import { TextField } from '../../shared/fields/text-field';
import { FilterBar } from '../../shared/parts/filter-bar';
import type { ListQuery } from '../../shared/parts/use-list-query';
import { CompanyPicker } from '../../shared/pickers/company-picker';
import { useDraftFilters } from '../../shared/records/use-draft-filters';

const FILTERS = ['search', 'supplierId', 'assigned', 'attention', 'firmware'];

const ASSIGNED = [
  { value: '', label: 'All sensors' },
  { value: 'yes', label: 'Assigned' },
  { value: 'no', label: 'Unassigned' },
];

export function FleetFilters({ list }: { list: ListQuery }): ReactNode {
  const { filters, setFilters } = list;
  const { field, apply } = useDraftFilters(list);
  const clear = (): void => setFilters(Object.fromEntries(FILTERS.map((name) => [name, ''])));
  return (
    <FilterBar
      onApply={apply}
      actions={
        FILTERS.some((name) => filters[name]) && (
          <Button variant="link" formAction="none" onClick={clear}>
            Clear filters
          </Button>
        )
      }
    >
      <FormField label="Company">
        <CompanyPicker
          allLabel="All companies"
          value={filters.supplierId}
          onChange={(supplierId) => setFilters({ supplierId })}
        />
      </FormField>
      <SelectField
        label="Assignment"
        choices={ASSIGNED}
        value={filters.assigned ?? ''}
        onChange={(assigned) => setFilters({ assigned })}
      />
      <TextField label="Search" placeholder="MAC, serial, resident or room" {...field('search')} />
    </FilterBar>
  );
}
