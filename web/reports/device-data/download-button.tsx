import Button from '@cloudscape-design/components/button';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { tableFileName } from '#domain/reports/device-data/table-file';
import { saveFile } from '../../shared/parts/save-file';
import { useUser } from '../../shared/session/user';
import { toast } from '../../shared/toasts/toast';

interface Props {
  /** The start of the file's name. */
  name: string;
  /** Fetches the file, with its times in this zone. */
  fetchFile(tz: string): Promise<Blob>;
}

export function DownloadButton({ name, fetchFile }: Props): ReactNode {
  const { timeZone } = useUser();
  const download = useMutation({
    mutationFn: () => fetchFile(timeZone),
    onSuccess: (file) => saveFile(file, tableFileName(name, Date.now(), timeZone)),
    onError: (error) => toast.error(error.message),
  });
  return (
    <Button
      iconName="download"
      formAction="none"
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      Download CSV
    </Button>
  );
}
