import Container from '@cloudscape-design/components/container';
import Header from '@cloudscape-design/components/header';
import type { ReactNode } from 'react';
import { ATTENTIONS, ATTENTION_LABELS } from '#domain/monitoring/fleet/attention';
import type { FleetSummary } from '#domain/monitoring/routes/provisioning';
import { Empty } from '../../shared/parts/loaded';
import type { ListQuery } from '../../shared/parts/use-list-query';
import { FirmwareFilesLink } from '../firmware/files-link';
import styles from './fleet.module.css';
import { RunningRollouts } from './running-rollouts';

interface Count {
  label: string;
  /** Without one, it cannot be filtered by. */
  value?: string;
  sensors: number;
}

export function Overview({ summary, list }: { summary: FleetSummary; list: ListQuery }): ReactNode {
  const attention = [
    { label: 'Any reason', value: 'any', sensors: summary.needingAttention },
    ...ATTENTIONS.map((value) => ({
      label: ATTENTION_LABELS[value],
      value,
      sensors: summary.attention[value],
    })),
  ];
  const firmware = summary.firmware.map(({ version, sensors }) => ({
    label: version ?? 'Not reported',
    value: version,
    sensors,
  }));
  const shared = { list, total: summary.sensors };
  return (
    <div className={styles.overview}>
      <Counts title="Needs attention" filter="attention" counts={attention} {...shared} />
      <Counts
        title="Firmware versions"
        filter="firmware"
        counts={firmware}
        action={<FirmwareFilesLink>Files</FirmwareFilesLink>}
        {...shared}
      />
      <RunningRollouts />
    </div>
  );
}

interface Props {
  title: string;
  filter: string;
  counts: Count[];
  total: number;
  action?: ReactNode;
  list: ListQuery;
}

/** Shares of the fleet. Pressing one filters the list by it, and pressing it again undoes that. */
function Counts({ title, filter, counts, total, list, action }: Props): ReactNode {
  const chosen = list.filters[filter];
  return (
    <Container fitHeight header={<Header actions={action}>{title}</Header>}>
      {counts.length === 0 && <Empty>None yet.</Empty>}
      <ul className={styles.counts} aria-label={title}>
        {counts.map(({ label, value, sensors }) => (
          <li key={value ?? ''}>
            <button
              type="button"
              className={styles.count}
              disabled={!value}
              aria-pressed={value ? value === chosen : undefined}
              onClick={() => list.setFilters({ [filter]: value === chosen ? undefined : value })}
            >
              <span>{label}</span>
              <span
                className={styles.bar}
                style={{ width: `${(100 * sensors) / (total || 1)}%` }}
              />
              <span>{sensors}</span>
            </button>
          </li>
        ))}
      </ul>
    </Container>
  );
}
