import { lazy } from 'react';
import { ADMINS, EVERYONE, MANAGERS, MANUFACTURER } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';

const userForm = lazy(() => import('./user-page'));
const manufacturerForm = lazy(() => import('./manufacturer-page'));

export const area: Area = {
  screens: [
    {
      path: 'user',
      title: 'User',
      roles: MANAGERS,
      page: lazy(() => import('./users-page')),
    },
    { path: 'add-user', title: 'Create User', roles: ADMINS, page: userForm },
    { path: 'edit-user/:id', title: 'Edit User', roles: EVERYONE, page: userForm },
    {
      path: 'manufacturer',
      title: 'Manufacturer',
      roles: MANUFACTURER,
      page: lazy(() => import('./manufacturers-page')),
    },
    {
      path: 'add-manufacturer',
      title: 'Create Manufacturer',
      roles: MANUFACTURER,
      page: manufacturerForm,
    },
    {
      path: 'edit-manufacturer/:id',
      title: 'Edit Manufacturer',
      roles: MANUFACTURER,
      page: manufacturerForm,
    },
  ],
};
