import Alert from '@cloudscape-design/components/alert';
import type { ReactNode } from 'react';
import { adviceFor } from '#domain/monitoring/fleet/advice';
import type { SensorDetail } from '#domain/monitoring/routes/provisioning';
import { PageLink } from '../../shared/parts/page-link';
import styles from './fleet.module.css';

export function WhatToCheck({ sensor }: { sensor: SensorDetail }): ReactNode {
  const { assignment, attention, asOf } = sensor;
  const advice = adviceFor(sensor, Date.parse(asOf));
  if (advice.length === 0) return null;
  return (
    <Alert header="What to check">
      <ul className={styles.advice}>
        {advice.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {assignment && attention.includes('silent') && (
        <PageLink to={`/admin/management?attention=silent&supplierId=${assignment.supplierId}`}>
          Silent sensors at {assignment.supplierName}
        </PageLink>
      )}
    </Alert>
  );
}
