import type { ReactNode } from 'react';
import { CreateButton } from '../../shared/records/create-button';
import { PeopleTable } from '../person/people-table';

export default function ManufacturersPage(): ReactNode {
  return (
    <PeopleTable
      label="Manufacturers"
      role="TenantAdmin"
      actions={<CreateButton to="/admin/add-manufacturer">Create Manufacturer</CreateButton>}
    />
  );
}
