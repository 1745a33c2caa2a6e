import Button from '@cloudscape-design/components/button';
import Header from '@cloudscape-design/components/header';
import SegmentedControl from '@cloudscape-design/components/segmented-control';
import { useState, type ReactNode } from 'react';
import { FIELD_AREAS, type CustomField } from '#domain/people/custom-fields';
import { useApi } from '../../shared/api/queries';
import { ServerTable } from '../../shared/parts/server-table';
import { useListQuery } from '../../shared/parts/use-list-query';
import { RowAction, actionColumn } from '../../shared/records/columns';
import { DeleteDialog } from '../../shared/records/delete-dialog';
import { FieldDialog } from './field-dialog';
import { AREA_LABELS, TYPE_LABELS } from './labels';

export default function FieldsPage(): ReactNode {
  const list = useListQuery('displayOrder', 'ASC', 100);
  const { pageNumber, pageSize } = list.query;
  const fieldArea = FIELD_AREAS.find((area) => area === list.filters.area) ?? 'UserProfile';
  const result = useApi('GET /user/custom-field', { query: { fieldArea, pageNumber, pageSize } });
  const [editing, setEditing] = useState<{ field?: CustomField }>();
  const [doomed, setDoomed] = useState<CustomField>();

  const create = (
    <Button variant="primary" onClick={() => setEditing({})}>
      Create Field
    </Button>
  );
  return (
    <>
      <ServerTable<CustomField>
        label="Custom fields"
        list={list}
        result={result}
        trackBy="fieldId"
        header={<Header actions={create}>Fields for {AREA_LABELS[fieldArea].toLowerCase()}</Header>}
        filter={
          <SegmentedControl
            label="Fields for"
            selectedId={fieldArea}
            options={FIELD_AREAS.map((id) => ({ id, text: AREA_LABELS[id] }))}
            onChange={({ detail }) => list.setFilters({ area: detail.selectedId })}
          />
        }
        columns={[
          { id: 'name', header: 'Name', isRowHeader: true, cell: (field) => field.name },
          { id: 'type', header: 'Type', cell: (field) => TYPE_LABELS[field.type] },
          { id: 'default', header: 'Default', cell: (field) => field.defaultValue, maxWidth: 260 },
          { id: 'required', header: 'Required', cell: (field) => (field.required ? 'Yes' : 'No') },
          { id: 'order', header: 'Order', cell: (field) => field.displayOrder },
          actionColumn((field) =>
            field.builtIn ? (
              'Built in'
            ) : (
              <>
                <RowAction
                  icon="edit"
                  label={`Edit ${field.name}`}
                  onClick={() => setEditing({ field })}
                />
                <RowAction
                  icon="remove"
                  label={`Delete ${field.name}`}
                  onClick={() => setDoomed(field)}
                />
              </>
            ),
          ),
        ]}
      />
      {editing && (
        <FieldDialog {...editing} fieldArea={fieldArea} onClose={() => setEditing(undefined)} />
      )}
      {doomed && (
        <DeleteDialog
          route="DELETE /user/custom-field"
          input={{ query: { fieldId: doomed.fieldId } }}
          refetches={['GET /user/custom-field']}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.name} will be taken off every form. What was entered stays stored, and shows again
          if you create a field with the same name.
        </DeleteDialog>
      )}
    </>
  );
}
