import ColumnLayout from '@cloudscape-design/components/column-layout';
import ExpandableSection from '@cloudscape-design/components/expandable-section';
import FormField from '@cloudscape-design/components/form-field';
import Select from '@cloudscape-design/components/select';
import { useState, type ReactNode } from 'react';
import {
  FIELDS,
  FIELD_LABELS,
  hasNameColumns,
  type Columns,
} from '#domain/operations/imports/fields';

const NONE = { value: '', label: 'Not in the file' };

interface Props {
  headings: string[];
  columns: Columns;
  onChange(columns: Columns): void;
}

export function ColumnChoices({ headings, columns, onChange }: Props): ReactNode {
  const options = headings.map((heading, index) => ({
    value: String(index),
    label: heading || `Column ${index + 1}`,
  }));
  const used = new Set(Object.values(columns));
  const unused = headings.filter((heading, index) => heading && !used.has(index));
  const [isOpen, setIsOpen] = useState(unused.length > 0 || !hasNameColumns(columns));
  return (
    <ExpandableSection
      variant="container"
      headerText="Columns"
      headerDescription={
        unused.length > 0 ? `Not imported: ${unused.join(', ')}.` : 'Every column is matched.'
      }
      expanded={isOpen}
      onChange={({ detail }) => setIsOpen(detail.expanded)}
    >
      <ColumnLayout columns={4} minColumnWidth={180}>
        {FIELDS.map((field) => (
          <FormField key={field} label={FIELD_LABELS[field]}>
            <Select
              expandToViewport
              options={[NONE, ...options]}
              selectedOption={options[columns[field] ?? -1] ?? NONE}
              onChange={({ detail: { selectedOption } }) =>
                onChange({
                  ...columns,
                  [field]: selectedOption.value ? Number(selectedOption.value) : undefined,
                })
              }
            />
          </FormField>
        ))}
      </ColumnLayout>
    </ExpandableSection>
  );
}
