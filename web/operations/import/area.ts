import { lazy } from 'react';
import { MANAGERS } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';

export const area: Area = {
  screens: [
    {
      path: 'import-residents',
      title: 'Import Residents',
      roles: MANAGERS,
      page: lazy(() => import('./import-page')),
    },
  ],
};
