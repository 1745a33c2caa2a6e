import Container from '@cloudscape-design/components/container';
import FormField from '@cloudscape-design/components/form-field';
import Header from '@cloudscape-design/components/header';
import SpaceBetween from '@cloudscape-design/components/space-between';
import Tabs from '@cloudscape-design/components/tabs';
import type { ReactNode } from 'react';
import { indexBy } from '#domain/platform/collections';
import { MESSAGES } from '#domain/platform/messages';
import { DAY } from '#domain/platform/time/units';
import { REPORT_DAYS } from '#domain/reports/figures/days';
import { useApi } from '../../shared/api/queries';
import { FilterBar } from '../../shared/parts/filter-bar';
import { Empty, Loaded } from '../../shared/parts/loaded';
import { CompanyPicker } from '../../shared/pickers/company-picker';
import { Picker } from '../../shared/pickers/picker';
import { ResidentPicker } from '../../shared/pickers/resident-picker';
import { useUser } from '../../shared/session/user';
import { useQueryString } from '../../shared/state/use-query-string';
import { DayCharts } from './day-charts';

const DURATIONS = [7, 14, 30, REPORT_DAYS];

export default function ReportsPage(): ReactNode {
  const [{ supplierId, residentId, mac: chosen }, change] = useQueryString();
  const isManufacturer = useUser().effectiveRole === 'TenantAdmin';
  // Sensors that have since been removed are offered too: their readings are still the resident's.
  const assignments = useApi(
    'GET /user/patientdevice',
    { query: { userId: residentId, pageSize: 500 } },
    { enabled: residentId !== undefined },
  );
  const sensors = [...indexBy(assignments.data?.content ?? [], ({ value }) => value).values()];
  const mac = chosen ?? (sensors.length === 1 ? sensors[0]?.value : undefined);

  return (
    <SpaceBetween size="m">
      <FilterBar>
        {isManufacturer && (
          <FormField label="Company">
            <CompanyPicker
              value={supplierId}
              allLabel="All companies"
              onChange={(id) => change({ supplierId: id, residentId: undefined, mac: undefined })}
            />
          </FormField>
        )}
        <FormField label="Resident">
          <ResidentPicker
            supplierId={supplierId}
            value={residentId}
            onChange={(id) => change({ residentId: id, mac: undefined })}
          />
        </FormField>
        <FormField label="Device">
          <Picker
            placeholder="Choose a sensor"
            disabled={!residentId}
            query={assignments}
            options={sensors.map(({ value, friendlyName, active }) => ({
              value,
              label: friendlyName,
              description: value,
              labelTag: active === 'Yes' ? undefined : 'Removed',
            }))}
            value={mac}
            onChange={(value) => change({ mac: value })}
          />
        </FormField>
      </FilterBar>
      {residentId && mac ? (
        <Report residentId={residentId} mac={mac} />
      ) : residentId ? (
        <Loaded query={assignments}>
          {() => (
            <Empty>{sensors.length > 0 ? MESSAGES.reportNeedsDevice : MESSAGES.noSensors}</Empty>
          )}
        </Loaded>
      ) : (
        <Empty>{MESSAGES.reportNeedsDevice}</Empty>
      )}
    </SpaceBetween>
  );
}

/** All the days are fetched once, so that changing the duration asks the server nothing. */
function Report(query: { residentId: string; mac: string }): ReactNode {
  const [address, change] = useQueryString();
  const duration = DURATIONS.find((days) => String(days) === address.days) ?? REPORT_DAYS;
  const report = useApi('GET /reports/vitals', { query }, { refetchInterval: DAY });
  return (
    <Loaded query={report}>
      {({ residentName, friendlyName, timezone, days }) => (
        <Container
          header={
            <Header description={`${friendlyName} · Calendar days in ${timezone}`}>
              {residentName}
            </Header>
          }
        >
          <Tabs
            ariaLabel="Duration"
            activeTabId={String(duration)}
            onChange={({ detail }) => change({ days: detail.activeTabId })}
            i18nStrings={{ scrollLeftAriaLabel: 'Shorter', scrollRightAriaLabel: 'Longer' }}
            tabs={DURATIONS.map((count) => ({
              id: String(count),
              label: `${count} Days`,
              content: <DayCharts all={days} count={count} />,
            }))}
          />
        </Container>
      )}
    </Loaded>
  );
}
