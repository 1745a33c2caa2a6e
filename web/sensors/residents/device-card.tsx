import Button from '@cloudscape-design/components/button';
import Container from '@cloudscape-design/components/container';
import Header from '@cloudscape-design/components/header';
import { useState, type ReactNode } from 'react';
import { MESSAGES } from '#domain/platform/messages';
import type { SensorRow } from '#domain/sensors/routes/assignments';
import { useApi } from '../../shared/api/queries';
import { Empty, Failed, Loading } from '../../shared/parts/loaded';
import { RemoveSensorDialog } from './remove-sensor-dialog';
import styles from './residents.module.css';
import { SensorFields } from './sensor-fields';
import type { SensorRows } from './use-sensor-rows';

interface Props {
  sensors: SensorRows;
  isLocked: boolean;
  isDischarged: boolean;
}

export function DeviceCard({ sensors, isLocked, isDischarged }: Props): ReactNode {
  const { stored, drafts } = sensors;
  const models = useApi('GET /user/patientdevice/models', {}).data?.content ?? [];
  const choices = models.map(({ deviceId, name }) => ({ value: deviceId, label: name }));
  const [removing, setRemoving] = useState<SensorRow>();

  const add = (
    <Button
      iconName="add-plus"
      formAction="none"
      disabled={isDischarged}
      disabledReason="Readmit this resident first."
      onClick={sensors.add}
    >
      Add sensor
    </Button>
  );
  return (
    <Container header={<Header actions={!isLocked && add}>Device Information</Header>}>
      <div className={styles.rows}>
        {stored.isLoading && <Loading />}
        {stored.isError && <Failed query={stored} />}
        {drafts.length === 0 && !stored.isLoading && !stored.isError && (
          <Empty>{MESSAGES.noSensors}</Empty>
        )}
        {drafts.map((draft, index) => (
          <SensorFields
            key={draft.key}
            title={`Sensor ${index + 1}`}
            saved={draft.saved}
            field={(part) => sensors.field(draft, part)}
            models={choices}
            isLocked={isLocked}
            onRemove={() => (draft.saved ? setRemoving(draft.saved) : sensors.drop(draft.key))}
          />
        ))}
      </div>
      {removing && <RemoveSensorDialog row={removing} onClose={() => setRemoving(undefined)} />}
    </Container>
  );
}
