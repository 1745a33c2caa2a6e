import type { ReactNode } from 'react';
import { ALARM_LABELS } from '#domain/alarms/types';
import type { Figures } from '#domain/reports/routes/reports';
import { BarChart } from './bar-chart';
import { formatRate } from './tables';

/** The same on the screen and on paper. */
export function AlarmRateChart({ rates }: { rates: Figures['byType'] }): ReactNode {
  return (
    <BarChart
      label="Alarms per bed-day by type"
      bars={rates.map(({ type }) => ({ name: ALARM_LABELS[type] }))}
      series={[{ name: 'Per bed-day', data: rates.map(({ perBedDay }) => perBedDay) }]}
      unit="Alarms per bed-day"
      format={formatRate}
    />
  );
}
