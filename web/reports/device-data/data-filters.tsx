import FormField from '@cloudscape-design/components/form-field';
import type { ReactNode } from 'react';
import { IntervalChoice } from '../../shared/charts/choices';
import { FilterBar } from '../../shared/parts/filter-bar';
import { CompanyPicker } from '../../shared/pickers/company-picker';
import { DevicePicker } from '../../shared/pickers/device-picker';
import { ResidentPicker } from '../../shared/pickers/resident-picker';
import { useUser } from '../../shared/session/user';
import type { AddressValues, ChangeAddress } from '../../shared/state/use-query-string';

interface Props {
  filters: AddressValues;
  onChange: ChangeAddress;
  onFetch(): void;
}

export function DataFilters({ filters, onChange, onFetch }: Props): ReactNode {
  const { device, supplierId, residentId, interval } = filters;
  return (
    <FilterBar applyLabel="Fetch Data" onApply={onFetch}>
      {useUser().effectiveRole === 'TenantAdmin' && (
        <>
          <FormField label="Device">
            <DevicePicker
              allLabel="Select All"
              value={device}
              onChange={(label) => onChange({ device: label })}
            />
          </FormField>
          <FormField label="Company">
            <CompanyPicker
              allLabel="Select All"
              value={supplierId}
              onChange={(id) => onChange({ supplierId: id, residentId: undefined })}
            />
          </FormField>
        </>
      )}
      <FormField label="User">
        <ResidentPicker
          allLabel="Select All"
          supplierId={supplierId}
          value={residentId}
          onChange={(id) => onChange({ residentId: id })}
        />
      </FormField>
      <IntervalChoice value={interval} onChange={(chosen) => onChange({ interval: chosen })} />
    </FilterBar>
  );
}
