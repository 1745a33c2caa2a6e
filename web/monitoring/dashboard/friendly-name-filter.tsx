import FormField from '@cloudscape-design/components/form-field';
import type { ReactNode } from 'react';
import { unique } from '#domain/platform/collections';
import { useApi } from '../../shared/api/queries';
import { Picker, type PickerProps } from '../../shared/pickers/picker';

export const SELECT_ALL = 'Select All';

/** Shown only when there is more than one name to choose from, or a choice to undo. */
export function FriendlyNameFilter({
  residentId,
  ...props
}: PickerProps & { residentId?: string }): ReactNode {
  const query = useApi('GET /dashboard/cards', { query: { residentId, pageSize: 200 } });
  const names = unique(
    (query.data?.content ?? []).flatMap((card) =>
      card.kind === 'sensor' ? card.sensor.friendlyName : [],
    ),
  );
  if (names.length < 2 && !props.value) return null;
  return (
    <FormField label="Friendly Name">
      <Picker
        {...props}
        allLabel={SELECT_ALL}
        placeholder="Choose a sensor"
        valueLabel={props.value}
        options={names.map((value) => ({ value }))}
        query={query}
      />
    </FormField>
  );
}
