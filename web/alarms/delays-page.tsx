import Button from '@cloudscape-design/components/button';
import Container from '@cloudscape-design/components/container';
import FormField from '@cloudscape-design/components/form-field';
import SpaceBetween from '@cloudscape-design/components/space-between';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import {
  DEFAULT_DELAYS,
  DELAY_GROUPS,
  type AlarmDelays,
  type Delay,
  type DelayName,
} from '#domain/alarms/delays';
import { MESSAGES } from '#domain/messages';
import { useApi, useChange } from '../api/queries';
import { Buttons } from '../parts/buttons';
import { Loaded } from '../parts/loaded';
import { ForCompany } from '../pickers/for-company';
import styles from './alarms.module.css';
import { NumberInput } from './number-input';

const FIELDS = Object.values(DELAY_GROUPS).flatMap((group) => Object.entries(group)) as [
  DelayName,
  Delay,
][];

export default function DelaysPage(): ReactNode {
  return <ForCompany>{(supplierId) => <Delays supplierId={supplierId} />}</ForCompany>;
}

function Delays({ supplierId }: { supplierId: string }): ReactNode {
  const query = useApi(
    'GET /companies/{supplierId}/alarm-delays',
    { params: { supplierId } },
    { gcTime: 0 },
  );
  return (
    <Loaded query={query}>{(saved) => <DelaysForm supplierId={supplierId} saved={saved} />}</Loaded>
  );
}

function DelaysForm({ supplierId, saved }: { supplierId: string; saved: AlarmDelays }): ReactNode {
  const [delays, setDelays] = useState(saved);
  const save = useChange('PUT /companies/{supplierId}/alarm-delays', { success: MESSAGES.updated });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save.mutate({ params: { supplierId }, body: delays });
  }

  return (
    <form className={styles.column} onSubmit={submit} noValidate>
      <Container>
        <SpaceBetween size="m">
          {FIELDS.map(([name, { label, meaning, bounds }]) => (
            <FormField
              key={name}
              label={label}
              description={meaning}
              constraintText={`${bounds.join(' to ')}. The default is ${DEFAULT_DELAYS[name]}.`}
              errorText={save.error?.fields[name]}
              stretch
            >
              <NumberInput
                value={delays[name]}
                onChange={(value) => setDelays({ ...delays, [name]: value })}
              />
            </FormField>
          ))}
          <Buttons>
            <Button formAction="none" onClick={() => setDelays(DEFAULT_DELAYS)}>
              Fill in the defaults
            </Button>
            <Button variant="primary" loading={save.isPending}>
              Save
            </Button>
          </Buttons>
        </SpaceBetween>
      </Container>
    </form>
  );
}
