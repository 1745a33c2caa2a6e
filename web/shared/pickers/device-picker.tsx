import type { ReactNode } from 'react';
import { useApi } from '../api/queries';
import { Picker, type PickerProps } from './picker';

/** Chooses a device by its label, which several models may share. For the manufacturer only. */
export function DevicePicker(props: PickerProps): ReactNode {
  const query = useApi('GET /dashboard/devices', {});
  const options = (query.data?.labels ?? []).map((value) => ({ value }));
  return <Picker {...props} placeholder="Choose a device" options={options} query={query} />;
}
