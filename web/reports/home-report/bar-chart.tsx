import CartesianChart from '@cloudscape-design/chart-components/cartesian-chart';
import Highcharts from 'highcharts';
import 'highcharts/modules/accessibility';
import type { ReactNode } from 'react';
import styles from './home-report.module.css';

const SHADES = ['var(--muted)', 'var(--input-line)'];
const BAR_HEIGHT = 24;
const AXIS_HEIGHT = 56;

interface Props {
  label: string;
  /** Highcharts reads a `name` as markup, so anything that a user typed freely goes in `detail`. */
  bars: { name: string; detail?: string }[];
  series: { name: string; data: (number | null)[] }[];
  unit: string;
  max?: number;
  format(value: number): string;
}

/** Horizontal bars. This is the only file that imports Highcharts, which needs a licence. */
export function BarChart({ label, bars, series, unit, max, format }: Props): ReactNode {
  const highest = Math.max(...series.flatMap(({ data }) => data.map((value) => value ?? 0)));
  return (
    <div className={styles.chart}>
      <CartesianChart
        highcharts={Highcharts}
        ariaLabel={label}
        inverted
        chartHeight={AXIS_HEIGHT + BAR_HEIGHT * Math.max(bars.length * series.length, 1)}
        series={series.map((one, index) => ({ ...one, type: 'column', color: SHADES[index] }))}
        legend={{ enabled: series.length > 1 }}
        xAxis={{ type: 'category', categories: bars.map(({ name }) => name) }}
        yAxis={{
          title: unit,
          min: 0,
          max,
          tickInterval: tickIntervalFor(max ?? highest),
          valueFormatter: (value) => String(value ?? ''),
        }}
        tooltip={{
          header: ({ x }) => [bars[x]?.name, bars[x]?.detail].filter(Boolean).join(', '),
          point: ({ item }) => ({
            key: <span className={styles.label}>{item.series.name}</span>,
            value: item.y === null ? '' : format(item.y),
          }),
        }}
      />
    </div>
  );
}

/** A round step that gives few enough labels for a phone, where Highcharts would cut them short. */
function tickIntervalFor(highest: number): number {
  const least = (highest || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2.5, 5].find((factor) => factor * power >= least) ?? 10);
}
