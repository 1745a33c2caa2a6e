import Alert from '@cloudscape-design/components/alert';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { DeviceView } from '#domain/sensors/routes/model-shapes';
import { useApi } from '../../shared/api/queries';
import { Loaded, Loading } from '../../shared/parts/loaded';
import { PageLink } from '../../shared/parts/page-link';
import { FRESH } from '../../shared/records/fresh';

export const DEVICE_TABLE = '/admin/device';

export const devicePath = ({ deviceId }: { deviceId: string }): string =>
  `/admin/edit-device/${deviceId}`;

/** Loads the device that the address names. */
export function WithDevice({ children }: { children(device: DeviceView): ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('GET /user/device/{id}', { params: { id } }, FRESH);
  // Moving between a device's pages keeps the last page's copy, which a save has made stale.
  return query.isFetchedAfterMount ? <Loaded query={query}>{children}</Loaded> : <Loading />;
}

export function MissingPart({ device, what }: { device: DeviceView; what: string }): ReactNode {
  return (
    <Alert type="error" header={`${what} not found.`}>
      <PageLink to={devicePath(device)}>Back to {device.name}</PageLink>
    </Alert>
  );
}
