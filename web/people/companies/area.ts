import { lazy } from 'react';
import { MANUFACTURER } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';

const form = lazy(() => import('./company-page'));

export const area: Area = {
  screens: [
    {
      path: 'company',
      title: 'Company',
      roles: MANUFACTURER,
      page: lazy(() => import('./companies-page')),
    },
    { path: 'add-company', title: 'Create Company', roles: MANUFACTURER, page: form },
    { path: 'edit-company/:id', title: 'Edit Company', roles: MANUFACTURER, page: form },
  ],
};
