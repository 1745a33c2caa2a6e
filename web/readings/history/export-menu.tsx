import Button from '@cloudscape-design/components/button';
import Popover from '@cloudscape-design/components/popover';
import ProgressBar from '@cloudscape-design/components/progress-bar';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LiveSensor } from '#domain/monitoring/routes/vitals';
import { MESSAGES } from '#domain/platform/messages';
import { iso } from '#domain/platform/time/units';
import { EXPORT_LABELS, type ExportFormat } from '#domain/reports/exports/export-rules';
import { api } from '../../shared/api/client';
import { useApi } from '../../shared/api/queries';
import { Loaded, Loading } from '../../shared/parts/loaded';
import { saveFile } from '../../shared/parts/save-file';
import { toast } from '../../shared/toasts/toast';
import styles from './history.module.css';
import { useCsvExport } from './use-csv-export';
import type { History } from './use-history';

const FEWEST_POINTS = 3;

/** Exports what the charts show. Without a `history` they are still loading. */
export function ExportMenu({
  sensor,
  history,
}: {
  sensor: LiveSensor;
  history?: History;
}): ReactNode {
  const { residentId, mac } = sensor;
  const allowed = useApi('GET /export-formats', { query: { residentId, mac } });
  const csv = useCsvExport();
  const exporting = useMutation({
    async mutationFn({ format, shown }: { format: ExportFormat; shown: History }) {
      const { range, step, zone } = shown;
      const body = { residentId, mac, from: iso(range.from), to: iso(range.to), tz: zone };
      if (format !== 'pdf') return csv.run({ ...body, format, step });
      toast.info(MESSAGES.pdfStarted, 'top-center');
      const [{ fileName }, { historyPdf }] = await Promise.all([
        api('POST /pdf-exports', { body }),
        import('./history-pdf'),
      ]);
      saveFile(await historyPdf(sensor, shown), fileName);
    },
    onError: (error) => toast.error(error.message),
  });

  const running = exporting.isPending ? exporting.variables.format : undefined;

  function choices(formats: ExportFormat[]): ReactNode {
    if (!history) return <Loading />;
    if (history.rows.length < FEWEST_POINTS) return MESSAGES.noDataToDownload;
    return formats.map((format) => (
      <Button
        key={format}
        fullWidth
        iconName="download"
        // The pressed one keeps the focus, or Escape would close the whole drawer.
        loading={format === running}
        disabled={running !== undefined && format !== running}
        onClick={() => exporting.mutate({ format, shown: history })}
      >
        Export to {EXPORT_LABELS[format]}
      </Button>
    ));
  }

  const content = (
    <div className={styles.exports}>
      <Loaded query={allowed}>{({ formats }) => choices(formats)}</Loaded>
      {csv.job && (
        <ProgressBar
          label="Preparing"
          description={csv.job.fileName}
          value={(100 * csv.job.done) / csv.job.total}
        />
      )}
    </div>
  );
  return (
    <Popover
      triggerType="custom"
      position="bottom"
      header="Export"
      dismissAriaLabel="Dismiss"
      content={content}
    >
      <Button iconName={exporting.isPending ? 'status-in-progress' : 'filter'}>Filter</Button>
    </Popover>
  );
}
