import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import SpaceBetween from '@cloudscape-design/components/space-between';
import Tabs from '@cloudscape-design/components/tabs';
import type { ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import type { SENSOR_SORTS } from '#domain/reports/device-data/sensor-columns';
import { useApi } from '../../shared/api/queries';
import { useListQuery } from '../../shared/parts/use-list-query';
import { SensorFilters } from '../data-center/sensor-filters';
import { FeatureTable } from './feature-table';
import { ACCESS_FEATURES, CARE_FEATURES } from './features';
import { useDraft } from './use-draft';

const PAGE_SIZE = 500;

const SCREENS = [
  {
    id: 'access',
    label: 'Access',
    features: ACCESS_FEATURES,
    details: { Fwvers: 'Firmware Version', ForceFw: 'Force FW' },
  },
  { id: 'care', label: 'Reports and alerts', features: CARE_FEATURES },
];

export default function PremiumPage(): ReactNode {
  const list = useListQuery<(typeof SENSOR_SORTS)[number]>('Resident', 'ASC', PAGE_SIZE);
  const { supplierId, search, screen } = list.filters;
  const result = useApi('GET /data/sensors', {
    query: { ...list.query, supplierId, search, state: 'active' },
  });
  const draft = useDraft();

  const save = (
    <Button
      variant="primary"
      formAction="none"
      disabled={draft.changedRows === 0}
      disabledReason={MESSAGES.noChanges}
      loading={draft.isSaving}
      onClick={draft.save}
    >
      {draft.changedRows > 0 ? `Save (${draft.changedRows})` : 'Save'}
    </Button>
  );

  return (
    <SpaceBetween size="m">
      <SensorFilters list={list} actions={save} />
      {draft.failures.length > 0 && (
        <Alert type="error" header="These sensors were not saved">
          <ul>
            {draft.failures.map((failure) => (
              <li key={failure}>{failure}</li>
            ))}
          </ul>
        </Alert>
      )}
      <Tabs
        ariaLabel="Premium features"
        activeTabId={screen === 'care' ? 'care' : 'access'}
        onChange={({ detail }) => list.change({ screen: detail.activeTabId })}
        tabs={SCREENS.map(({ id, ...table }) => ({
          id,
          label: table.label,
          content: <FeatureTable {...table} list={list} result={result} draft={draft} />,
        }))}
      />
    </SpaceBetween>
  );
}
