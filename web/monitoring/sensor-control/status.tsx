import Icon from '@cloudscape-design/components/icon';
import type { ReactNode } from 'react';
import type { SensorControl } from '#domain/monitoring/routes/sensor-control';
import type { LiveSensor } from '#domain/monitoring/routes/vitals';
import { NO_VALUE } from '#domain/readings/vital-labels';
import { describeState } from '../../shared/live/bed-state';
import { BedStatus } from '../../shared/live/bed-status';
import { LapseMarks } from '../../shared/live/lapse-marks';
import { useBedState } from '../../shared/live/use-bed-state';
import { VitalTiles } from '../../shared/live/vital-tiles';
import { useUser } from '../../shared/session/user';
import styles from './sensor-control.module.css';

export function LiveStatus({ sensor }: { sensor: LiveSensor }): ReactNode {
  const state = useBedState(sensor);
  const isResident = useUser().effectiveRole === 'Patient';
  return (
    <div className={styles.live}>
      <div>
        <BedStatus state={state} />
        {!isResident && <div>Apnea: {state.reading?.Apneaperminute ?? NO_VALUE} /min</div>}
        <div className={styles.note}>{describeState(state)}</div>
        <LapseMarks lapses={state.lapses} zone={sensor.timezone} />
      </div>
      <VitalTiles sensor={sensor} state={state} />
    </div>
  );
}

export function Delivery({ pending }: Pick<SensorControl, 'pending'>): ReactNode {
  const isApplied = pending?.length === 0;
  const waiting = pending
    ? 'Settings are pending until the sensor reports them. Alarms already use the saved limits.'
    : 'We cannot tell just now which settings the sensor has.';
  return (
    <p className={styles.note} role="status">
      <Icon name={isApplied ? 'status-positive' : 'status-pending'} />{' '}
      {isApplied ? 'The sensor has all of its settings.' : waiting}
    </p>
  );
}

export function Hardware({ health, active }: SensorControl): ReactNode {
  const facts = {
    Hwvers: health.Hwvers,
    Fwvers: health.Fwvers,
    'WiFi Rss': health.WifiRss === undefined ? undefined : `${health.WifiRss} dBm`,
    Active: active ? 'Yes' : 'No',
  };
  return (
    <div className={styles.hardware}>
      {Object.entries(facts).map(([label, value = NO_VALUE]) => (
        <span key={label}>
          {label}: <strong>{value}</strong>
        </span>
      ))}
    </div>
  );
}
