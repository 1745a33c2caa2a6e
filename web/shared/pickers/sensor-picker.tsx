import type { ReactNode } from 'react';
import { useApi } from '../api/queries';
import { Picker, type PickerProps } from './picker';

/** Chooses one of a resident's sensors by its MAC. Without a resident, any that the person may see. */
export function SensorPicker({
  residentId,
  ...props
}: PickerProps & { residentId?: string }): ReactNode {
  const query = useApi(
    'GET /live',
    { query: { residentId, pageSize: 200 } },
    { enabled: !props.disabled },
  );
  const options = (query.data?.content ?? []).map(
    ({ mac, friendlyName, location, residentName }) => ({
      value: mac,
      label: friendlyName,
      description: [location, !residentId && residentName, mac].filter(Boolean).join(', '),
    }),
  );
  return (
    <Picker
      {...props}
      placeholder="Choose a sensor"
      options={options}
      query={query}
      valueLabel={props.value}
    />
  );
}
