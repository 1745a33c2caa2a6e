import FormField from '@cloudscape-design/components/form-field';
import Select from '@cloudscape-design/components/select';
import type { ReactNode } from 'react';
import { unique } from '#domain/platform/collections';
import { INTERVALS, intervalNamed } from '#domain/platform/time/intervals';
import { ZONES_BY_DISPLAY_NAME } from '#domain/platform/time/zones';
import { useUser } from '../session/user';

interface Props<T extends string> {
  label: string;
  value: T;
  choices: readonly T[];
  onChange(value: T): void;
}

/** A labelled choice among words. */
export function Choice<T extends string>({ label, value, choices, onChange }: Props<T>): ReactNode {
  return (
    <FormField label={label}>
      <Select
        selectedOption={{ value }}
        options={choices.map((choice) => ({ value: choice }))}
        onChange={({ detail }) => onChange(detail.selectedOption.value as T)}
      />
    </FormField>
  );
}

const INTERVAL_LABELS = INTERVALS.map(({ label }) => label);

/** An interval by its label. Without a known one it shows the default. */
export function IntervalChoice({
  label = 'Interval',
  value,
  onChange,
}: {
  label?: string;
  value: string | undefined;
  onChange(interval: string): void;
}): ReactNode {
  const chosen = intervalNamed(value).label;
  return <Choice label={label} value={chosen} choices={INTERVAL_LABELS} onChange={onChange} />;
}

/** The zone that charts are read in. `usual` and the reader's own come first. */
export function ZoneChoice({
  value,
  usual,
  onChange,
}: {
  value: string;
  usual: string;
  onChange(zone: string): void;
}): ReactNode {
  const zones = [usual, useUser().timeZone, 'UTC', ...Object.values(ZONES_BY_DISPLAY_NAME), value];
  return <Choice label="Timezone" value={value} choices={unique(zones)} onChange={onChange} />;
}
