import type { ReactNode } from 'react';
import type { LiveSensor } from '#domain/monitoring/routes/vitals';
import { VITAL_LABELS } from '#domain/readings/vital-labels';
import { VITALS } from '#domain/sensors/thresholds';
import { isMeasuring, type BedState } from './bed-state';
import styles from './vital-tiles.module.css';
import { VitalValue } from './vital-value';

/** The four vitals of a live reading. Without one they show dashes, never the last values. */
export function VitalTiles({
  sensor,
  state,
}: {
  sensor?: LiveSensor;
  state?: BedState;
}): ReactNode {
  const reading = state?.kind === 'occupied' ? state.reading : undefined;
  return (
    <dl className={styles.tiles} data-live={state !== undefined && isMeasuring(state)}>
      {VITALS.map((vital) => (
        <div key={vital} data-vital={vital}>
          <dt>{VITAL_LABELS[vital].tile}</dt>
          <dd>
            <VitalValue vital={vital} reading={reading} limits={sensor} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
