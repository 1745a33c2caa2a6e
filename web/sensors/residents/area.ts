import { lazy } from 'react';
import { MANAGERS, type Role } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';

const READERS: readonly Role[] = [...MANAGERS, 'PracticeUser'];

const form = lazy(() => import('./resident-page'));

export const area: Area = {
  screens: [
    {
      path: 'resident',
      title: 'Resident',
      roles: READERS,
      page: lazy(() => import('./residents-page')),
    },
    { path: 'add-resident', title: 'Create Resident', roles: MANAGERS, page: form },
    { path: 'edit-patient/:id', title: 'Edit Resident', roles: READERS, page: form },
  ],
};
