import uPlot from 'uplot';
import { ALARM_LABELS } from '#domain/alarms/types';
import type { HomeReport } from '#domain/api/routes/reports';
import { TIME_FORMATS, formatTime } from '#domain/time/format';
import { themedAxis, type Look, type PlotOptions } from '../charts/plot';
import { serverNow } from '../live/clock';
import { PdfReport } from '../pdf/pdf-report';
import {
  BED_COLUMNS,
  NOTES,
  PRIORITY_COLUMNS,
  SUMMARY,
  TYPE_COLUMNS,
  periodOf,
  type Column,
} from './tables';

/** The home's figures first, then every bed. */
export async function homePdf(report: HomeReport, readerZone: string): Promise<Blob> {
  const { supplierName, home, beds } = report;
  const pdf = new PdfReport({
    title: `Home report for ${supplierName}`,
    subtitles: [periodOf(report)],
    footer: `Nightward · Made ${formatTime(serverNow(), readerZone, TIME_FORMATS.exact)}`,
  });
  const addTable = <Row>(title: string, columns: Column<Row>[], rows: Row[]): void =>
    pdf.addTable(
      title,
      columns.map(([header]) => header),
      rows.map((row) => columns.map(([, cell]) => cell(row))),
    );

  pdf.addNote(`${NOTES.coverage} ${NOTES.days} ${NOTES.bedDay}`);
  pdf.addNote(NOTES.waits);
  if (beds.some(({ isPartial }) => isPartial)) pdf.addNote(NOTES.partial);
  addTable('Summary', SUMMARY, [report]);
  addTable('Time to acknowledge', PRIORITY_COLUMNS, home.byPriority);
  const rates = home.byType.toSorted((a, b) => b.count - a.count);
  if (rates.length > 0) {
    const data: uPlot.AlignedData = [[...rates.keys()], rates.map(({ perBedDay }) => perBedDay)];
    const names = rates.map(({ type }) => ALARM_LABELS[type]);
    await pdf.addChart('Alarms per bed-day', 45, data, (look) => barOptions(names, look));
    addTable('Alarms by type', TYPE_COLUMNS, rates);
  }
  addTable('Beds, lowest coverage first', BED_COLUMNS, beds);
  return pdf.finish();
}

function barOptions(names: string[], look: Look): PlotOptions {
  const { colour, scale } = look;
  const labels = { splits: () => [...names.keys()], values: () => names, grid: { show: false } };
  return {
    padding: [10 * scale, 0, 0, 0],
    axes: [
      themedAxis({ ...labels, size: 28 * scale }, look),
      themedAxis({ size: 48 * scale, space: 28 * scale }, look),
    ],
    scales: {
      x: { time: false, range: [-0.5, names.length - 0.5] },
      y: { range: (_, __, highest) => [0, highest * 1.1] },
    },
    series: [
      {},
      {
        paths: uPlot.paths.bars?.({ size: [0.6, 60 * scale] }),
        fill: colour('muted'),
        width: 0,
        points: { show: false },
      },
    ],
  };
}
