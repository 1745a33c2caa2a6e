import type { ReactNode } from 'react';
import { DEFAULT_DEVICE_ID } from '#domain/sensors/sensor';
import { PageLink } from '../../shared/parts/page-link';

/** A short way to the bed sensor's firmware, which is otherwise one icon in the Device Table. */
export function FirmwareFilesLink({ children }: { children: string }): ReactNode {
  return (
    <PageLink
      fontSize="inherit"
      to={`/admin/device-firmware/${DEFAULT_DEVICE_ID}?name=Bed%20sensor`}
    >
      {children}
    </PageLink>
  );
}
