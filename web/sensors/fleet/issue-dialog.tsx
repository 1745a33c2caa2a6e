import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import KeyValuePairs from '@cloudscape-design/components/key-value-pairs';
import SpaceBetween from '@cloudscape-design/components/space-between';
import Modal from '@cloudscape-design/components/modal';
import { useState, type ReactNode } from 'react';
import { credentialFiles } from '#domain/monitoring/fleet/credential-files';
import type { IssuedCredentials } from '#domain/monitoring/routes/provisioning';
import { useChange } from '../../shared/api/queries';
import { TextField } from '../../shared/fields/text-field';
import { Buttons } from '../../shared/parts/buttons';
import { ConfirmDialog } from '../../shared/parts/confirm-dialog';
import { saveFile } from '../../shared/parts/save-file';

interface Props {
  mac: string;
  isRotation: boolean;
  onClose(): void;
}

export function IssueDialog({ mac, isRotation, onClose }: Props): ReactNode {
  const [csr, setCsr] = useState('');
  const issue = useChange(
    isRotation ? 'POST /sensors/{mac}/credentials/rotate' : 'POST /sensors/{mac}/credentials',
    { refetches: ['GET /sensors/{mac}', 'GET /fleet'] },
  );
  if (issue.data) return <ShownOnce credentials={issue.data} onClose={onClose} />;
  return (
    <ConfirmDialog
      header={isRotation ? 'Rotate credentials' : 'Issue credentials'}
      confirmLabel="Issue"
      isBusy={issue.isPending}
      onConfirm={() => issue.mutate({ params: { mac }, body: { csr: csr.trim() || undefined } })}
      onCancel={onClose}
    >
      {isRotation && (
        <p>
          The sensor stays connected. Its old certificate keeps working, with no time limit, until
          you have installed the new one and press Finish rotation.
        </p>
      )}
      <TextField
        label="Certificate signing request"
        isMultiLine
        placeholder="-----BEGIN CERTIFICATE REQUEST-----"
        description="Paste the sensor's CSR to keep its key on it. Leave this empty to have a key made."
        value={csr}
        error={issue.error?.fields.csr}
        onChange={setCsr}
      />
    </ConfirmDialog>
  );
}

function ShownOnce(props: { credentials: IssuedCredentials; onClose(): void }): ReactNode {
  const { credentials, onClose } = props;
  const { url, clientId, topicPrefix, privateKey } = credentials;
  return (
    <Modal
      visible
      header="New credentials"
      // A stray click beside the dialog must not lose the key.
      onDismiss={({ detail }) => detail.reason !== 'overlay' && onClose()}
      footer={
        <Buttons>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </Buttons>
      }
    >
      <SpaceBetween size="m">
        <Alert>
          Download these now: they are shown only once.
          {privateKey && ' Whoever has the private key can send readings as this sensor.'} The file
          sensor.json holds everything.
        </Alert>
        <KeyValuePairs
          items={[
            { label: 'Address', value: url },
            { label: 'Client id', value: clientId },
            { label: 'Topic prefix', value: topicPrefix },
          ]}
        />
        <SpaceBetween size="xs" direction="horizontal">
          {Object.entries(credentialFiles(credentials)).map(([name, text]) => (
            <Button
              key={name}
              iconName="download"
              onClick={() => saveFile(new Blob([text]), `${clientId}-${name}`)}
            >
              {name}
            </Button>
          ))}
        </SpaceBetween>
      </SpaceBetween>
    </Modal>
  );
}
