import SpaceBetween from '@cloudscape-design/components/space-between';
import type { TableProps } from '@cloudscape-design/components/table';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SECOND } from '#domain/platform/time/units';
import { NO_VALUE } from '#domain/readings/vital-labels';
import { SENSOR_SORTS, sensorColumns } from '#domain/reports/device-data/sensor-columns';
import type { SensorRow } from '#domain/reports/routes/data';
import { api } from '../../shared/api/client';
import { useApi } from '../../shared/api/queries';
import { ServerTable } from '../../shared/parts/server-table';
import { useListQuery } from '../../shared/parts/use-list-query';
import { useUser } from '../../shared/session/user';
import { DownloadButton } from '../device-data/download-button';
import { RowName } from '../device-data/row-name';
import { SensorFilters } from './sensor-filters';

/** Online and Occupied must not go stale on a screen that is left open. */
const REFRESH_EVERY = 30 * SECOND;

export default function DataCenterPage(): ReactNode {
  const { effectiveRole, timeZone } = useUser();
  const list = useListQuery<(typeof SENSOR_SORTS)[number]>('Resident', 'ASC');
  const { supplierId, search } = list.filters;
  const query = { ...list.query, supplierId, search, tz: timeZone };
  const result = useApi(
    'GET /data/sensors',
    { query },
    { placeholderData: keepPreviousData, refetchInterval: REFRESH_EVERY },
  );

  const { content = [], pageNumber = 0, pageSize = 0 } = result.data ?? {};
  const columns: TableProps.ColumnDefinition<SensorRow>[] = [
    { id: 'index', header: '#', cell: (row) => pageNumber * pageSize + content.indexOf(row) + 1 },
    ...sensorColumns(effectiveRole).map(([code, header]) => ({
      id: code,
      header,
      isRowHeader: code === 'Resident',
      sortingField: SENSOR_SORTS.find((sort) => sort === code),
      cell: ({ values }: SensorRow) =>
        code === 'Resident' ? <RowName>{values[code]}</RowName> : (values[code] ?? NO_VALUE),
    })),
  ];

  return (
    <SpaceBetween size="m">
      <SensorFilters
        list={list}
        actions={
          <DownloadButton
            name="data-center"
            fetchFile={() => api('GET /data/sensors/export', { query })}
          />
        }
      />
      <ServerTable
        label="Sensors"
        list={list}
        result={result}
        columns={columns}
        trackBy="patientDeviceId"
        stickyColumns={{ first: 2 }}
      />
    </SpaceBetween>
  );
}
