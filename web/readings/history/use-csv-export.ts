import { useState } from 'react';
import type { BodyOf } from '#domain/api/client-types';
import { MESSAGES } from '#domain/platform/messages';
import type { ExportView } from '#domain/reports/routes/exports';
import { api } from '../../shared/api/client';
import { queryClient } from '../../shared/api/queries';
import { saveFile } from '../../shared/parts/save-file';

const LONGEST_WAIT = 2000;

interface CsvExport {
  /** The export that is being written. */
  job?: ExportView;
  /** Resolves once the file is on its way, even if the drawer has been closed meanwhile. */
  run(body: BodyOf<'POST /exports'>): Promise<void>;
}

export function useCsvExport(): CsvExport {
  const [job, setJob] = useState<ExportView>();

  async function run(body: BodyOf<'POST /exports'>): Promise<void> {
    try {
      let latest = await api('POST /exports', { body });
      const params = { jobId: latest.jobId };
      for (let wait = 150; latest.state === 'running'; wait = Math.min(wait * 1.5, LONGEST_WAIT)) {
        setJob(latest);
        await new Promise((resolve) => setTimeout(resolve, wait));
        // Through the query client, whose retries carry a long export over a dropped request.
        latest = await queryClient.fetchQuery({
          queryKey: ['GET /exports/{jobId}', params],
          queryFn: () => api('GET /exports/{jobId}', { params }),
        });
      }
      if (!latest.url) throw new Error(latest.error ?? MESSAGES.failed);
      saveFile(latest.url, latest.fileName);
    } finally {
      setJob(undefined);
    }
  }

  return { job, run };
}
