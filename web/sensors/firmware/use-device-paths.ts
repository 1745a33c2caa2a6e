import { useLocation, useParams } from 'react-router-dom';

interface DevicePaths {
  deviceId: string;
  list: string;
  create: string;
  edit(firmwareId: string): string;
}

/** The firmware pages of the device in the address. They pass its name on to each other. */
export function useDevicePaths(): DevicePaths {
  const { id = '' } = useParams();
  const name = new URLSearchParams(useLocation().search).get('name');
  const device = encodeURIComponent(id);
  const search = name ? `?name=${encodeURIComponent(name)}` : '';
  return {
    deviceId: id,
    list: `/admin/device-firmware/${device}${search}`,
    create: `/admin/create-device-firmware/${device}${search}`,
    edit: (firmwareId) => `/admin/edit-device-firmware/${device}/${firmwareId}${search}`,
  };
}
