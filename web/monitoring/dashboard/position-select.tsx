import Select from '@cloudscape-design/components/select';
import { useMemo, type ReactNode } from 'react';
import type { DashboardFilter, SensorCardView } from '#domain/monitoring/routes/dashboard';
import { MAX_ORDERED_CARDS } from '#domain/sensors/card-order';
import { useChange } from '../../shared/api/queries';

interface Props {
  card: SensorCardView;
  /** Positions are counted among the cards that this lets through. */
  filter: DashboardFilter;
  count: number;
}

export function PositionSelect({ card: { sensor, position }, filter, count }: Props): ReactNode {
  const move = useChange('PUT /dashboard/position', { refetches: ['GET /dashboard/cards'] });
  const options = useMemo(
    () =>
      Array.from({ length: Math.min(count, MAX_ORDERED_CARDS) }, (_, index) => ({
        value: String(index + 1),
      })),
    [count],
  );
  return (
    <Select
      ariaLabel={`Position of ${sensor.residentName}, ${sensor.friendlyName}`}
      expandToViewport
      selectedOption={{ value: String(position) }}
      options={options}
      onChange={({ detail }) =>
        move.mutate({
          body: { ...filter, mac: sensor.mac, position: Number(detail.selectedOption.value) },
        })
      }
    />
  );
}
