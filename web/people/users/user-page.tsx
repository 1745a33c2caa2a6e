import type { ReactNode } from 'react';
import { WithPerson } from '../person/with-person';
import { UserForm } from './user-form';

export default function UserPage(): ReactNode {
  return (
    <WithPerson>
      {(fields, person) => (
        <UserForm key={person?.userId} fields={fields} person={person} listPath="/admin/user" />
      )}
    </WithPerson>
  );
}
