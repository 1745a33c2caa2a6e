import type { ReactNode } from 'react';
import type { Role } from '#domain/people/access/roles';
import type { CustomField } from '#domain/people/custom-fields';
import { CustomFieldInput } from '../../shared/fields/custom-field-input';
import { Card } from '../../shared/records/form-page';
import { FIELD_HINTS } from './field-hints';
import type { CustomForm } from './record-values';

interface Props {
  form: CustomForm;
  fields: CustomField[];
  /** For a person. */
  role?: Role;
  title?: string;
  description?: string;
  isLocked?: boolean;
}

/** A record's custom fields. */
export function ProfileCard({
  form,
  fields,
  role,
  title = 'User Profile',
  description,
  isLocked,
}: Props): ReactNode {
  const followsRole = { isLocked: true, value: role === 'Guest' ? 'Yes' : 'No' };
  return (
    <Card title={title} description={description}>
      {fields.map((field) => (
        <CustomFieldInput
          key={field.fieldId}
          field={field}
          label={field.name}
          description={field.builtIn ? FIELD_HINTS[field.name] : undefined}
          isRequired={field.required}
          isLocked={isLocked}
          {...form.field(`custom.${field.fieldId}`)}
          {...(field.builtIn && field.name === 'Guest Account' && followsRole)}
        />
      ))}
    </Card>
  );
}
