import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import Modal from '@cloudscape-design/components/modal';
import ProgressBar from '@cloudscape-design/components/progress-bar';
import SpaceBetween from '@cloudscape-design/components/space-between';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MAX_ISSUED_AT_ONCE } from '#domain/monitoring/fleet/limits';
import type { FleetQuery } from '#domain/monitoring/routes/provisioning';
import { api } from '../../shared/api/client';
import { Buttons } from '../../shared/parts/buttons';
import { Loaded } from '../../shared/parts/loaded';
import { useIssueAll } from './use-issue-all';
import { sensorCount } from './words';

interface Props {
  filters: Partial<FleetQuery>;
  onClose(): void;
}

/** Issues credentials to each sensor that matches the list's filters and has none. */
export function IssueAllDialog({ filters, onClose }: Props): ReactNode {
  const query = { ...filters, attention: 'no-credentials', pageSize: MAX_ISSUED_AT_ONCE } as const;
  // Under a key of its own, so that it stays as it was agreed to while the list refreshes.
  const wanting = useQuery({
    queryKey: ['sensors to issue', query],
    queryFn: () => api('GET /fleet', { query }),
    staleTime: Infinity,
    gcTime: 0,
  });
  const sensors = wanting.data?.content ?? [];
  const { state, issued, failure, start, stop, download } = useIssueAll();
  const tally = `Issued: ${issued.length} of ${sensors.length}.`;

  const buttons = {
    asking: (
      <Buttons>
        <Button variant="link" onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="primary"
          disabled={sensors.length === 0}
          onClick={() => void start(sensors)}
        >
          Issue and download
        </Button>
      </Buttons>
    ),
    issuing: (
      <Buttons>
        <Button onClick={stop}>Stop</Button>
      </Buttons>
    ),
    finished: (
      <Buttons>
        <Button iconName="download" disabled={issued.length === 0} onClick={download}>
          Download again
        </Button>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </Buttons>
    ),
  };

  return (
    <Modal
      visible
      header="Issue credentials"
      footer={buttons[state]}
      onDismiss={({ detail }) => {
        // A stray click beside the dialog must not lose the keys.
        if (detail.reason !== 'overlay') (state === 'issuing' ? stop : onClose)();
      }}
    >
      {state === 'asking' && (
        <Loaded query={wanting}>{({ totalElements }) => <Offer wanting={totalElements} />}</Loaded>
      )}
      {state === 'issuing' && (
        <ProgressBar
          label="Issuing"
          description="Stay on this page until the file has been downloaded."
          additionalInfo={tally}
          value={(100 * issued.length) / sensors.length}
        />
      )}
      {state === 'finished' && (
        <SpaceBetween size="m">
          {failure && (
            <Alert type="error" header="It stopped early">
              {failure} Issue credentials again for the rest.
            </Alert>
          )}
          {issued.length > 0 && (
            <Alert header={tally}>
              Check that the file was saved: it is the only copy of the keys, and whoever has one
              can send readings as that sensor.
            </Alert>
          )}
        </SpaceBetween>
      )}
    </Modal>
  );
}

function Offer({ wanting }: { wanting: number }): ReactNode {
  if (wanting === 0) return 'Every sensor that matches the filters has credentials.';
  return (
    <>
      <strong>{sensorCount(wanting)}</strong> in this list cannot connect for want of credentials.
      You get one zip file, with a folder for each sensor and a list of their rooms.
      {wanting > MAX_ISSUED_AT_ONCE &&
        ` It holds the first ${MAX_ISSUED_AT_ONCE}: repeat this for the rest.`}
    </>
  );
}
