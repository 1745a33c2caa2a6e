import type { ReactNode } from 'react';
import styles from './charts.module.css';

/** A chart's name and unit, and beside them its values. */
export function ChartHeading({
  name,
  unit,
  children,
}: {
  name: string;
  unit?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.heading}>
      <h3>
        {name} <small>{unit}</small>
      </h3>
      {children}
    </div>
  );
}
