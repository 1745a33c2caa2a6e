import Box from '@cloudscape-design/components/box';
import ExpandableSection from '@cloudscape-design/components/expandable-section';
import SpaceBetween from '@cloudscape-design/components/space-between';
import Table from '@cloudscape-design/components/table';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import { formatDate } from '#domain/platform/time/format';
import { VITAL_LABELS } from '#domain/readings/vital-labels';
import type { Candle, VitalsReport } from '#domain/reports/routes/reports';
import { ChartHeading } from '../../shared/charts/chart-heading';
import { Plot } from '../../shared/charts/plot';
import { Empty } from '../../shared/parts/loaded';
import { candleData, candleOptions } from './candles';

type Days = VitalsReport['days'];

const CHARTS = [
  { vital: 'Hr', name: 'Heart Rate' },
  { vital: 'Rr', name: 'Respiration' },
] as const;

/** The last `count` days as two charts, and as a table for those who want the numbers. */
export function DayCharts({ all, count }: { all: Days; count: number }): ReactNode {
  const days = useMemo(() => all.slice(-count), [all, count]);
  const [pointed, setPointed] = useState<number>();
  if (!days.some(({ Hr, Rr }) => Hr ?? Rr)) return <Empty>{MESSAGES.noData}</Empty>;

  return (
    <SpaceBetween size="m">
      {CHARTS.map((chart) => (
        <CandleChart
          key={chart.vital}
          {...chart}
          days={days}
          pointed={pointed}
          onPoint={setPointed}
        />
      ))}
      <Box variant="small">
        Each line runs from the lowest value of the day to the highest, with a block at the average.
        A shaded day marked × has no data.
      </Box>
      <ExpandableSection headerText="Day by day">
        <Table
          variant="embedded"
          wrapLines
          ariaLabels={{ tableLabel: 'Average, lowest and highest by day' }}
          items={days.toReversed()}
          trackBy="date"
          columnDefinitions={[
            { header: 'Day', isRowHeader: true, cell: ({ date }) => formatDate(date) },
            ...CHARTS.map(({ vital, name }) => ({
              header: `${name} (${VITAL_LABELS[vital].unit})`,
              cell: (day: Days[number]) => describe(day[vital]),
            })),
          ]}
        />
      </ExpandableSection>
    </SpaceBetween>
  );
}

type ChartProps = (typeof CHARTS)[number] & {
  days: Days;
  pointed?: number;
  onPoint(index?: number): void;
};

function CandleChart({ vital, name, days, pointed, onPoint }: ChartProps): ReactNode {
  const candles = useMemo(() => days.map((day) => day[vital]), [days, vital]);
  const data = useMemo(() => candleData(candles), [candles]);
  const options = useCallback(
    () =>
      candleOptions(
        days.map(({ date }) => date),
        candles,
        onPoint,
      ),
    [days, candles, onPoint],
  );
  const day = days[pointed ?? -1];
  const summary = `data on ${candles.filter(Boolean).length} of ${days.length} days`;
  return (
    <section aria-label={name}>
      <ChartHeading name={name} unit={VITAL_LABELS[vital].unit}>
        <span>{day ? `${formatDate(day.date)}: ${describe(day[vital])}` : summary}</span>
      </ChartHeading>
      <Plot label={`${name} chart, ${summary}`} height={220} data={data} options={options} />
    </section>
  );
}

function describe(candle: Candle | null): string {
  if (!candle) return 'no data';
  return `${candle.avg.toFixed(1)} (${candle.min.toFixed(1)} to ${candle.max.toFixed(1)})`;
}
