import pMap from 'p-map';
import { useEffect, useRef, useState } from 'react';
import type { FleetRow } from '#domain/monitoring/routes/provisioning';
import { api } from '../../shared/api/client';
import { refetch } from '../../shared/api/queries';
import { saveFile } from '../../shared/parts/save-file';
import { credentialsZip, type Issued } from './credentials-zip';

interface Progress {
  state: 'asking' | 'issuing' | 'finished';
  issued: Issued[];
  /** Why it ended early, if a sensor was refused. */
  failure?: string;
}

interface IssueAll extends Progress {
  start(sensors: FleetRow[]): Promise<void>;
  stop(): void;
  download(): void;
}

const save = (issued: Issued[]): void => saveFile(credentialsZip(issued), 'sensor-credentials.zip');

/** A key is given only once, so however the run ends, what it has issued is downloaded. */
export function useIssueAll(): IssueAll {
  const [progress, setProgress] = useState<Progress>({ state: 'asking', issued: [] });
  const isStopped = useRef(false);

  useEffect(() => {
    if (progress.state !== 'issuing') return undefined;
    const askFirst = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [progress.state]);

  async function start(sensors: FleetRow[]): Promise<void> {
    const issued: Issued[] = [];
    let failure: string | undefined;
    const report = (state: Progress['state']): void =>
      setProgress({ state, issued: [...issued], failure });

    async function issue(sensor: FleetRow): Promise<void> {
      if (isStopped.current || failure) return;
      const { mac } = sensor;
      try {
        const credentials = await api('POST /sensors/{mac}/credentials', { params: { mac } });
        issued.push({ sensor, credentials });
        report('issuing');
      } catch (error) {
        failure = `${mac}: ${(error as Error).message}`;
      }
    }

    report('issuing');
    await pMap(sensors, issue, { concurrency: 3 });
    if (issued.length > 0) save(issued);
    report('finished');
    refetch('GET /fleet');
  }

  return {
    ...progress,
    start,
    stop: () => void (isStopped.current = true),
    download: () => save(progress.issued),
  };
}
