import { lazy } from 'react';
import { EVERYONE, MANUFACTURER } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';

export const area: Area = {
  screens: [
    {
      path: 'alert-logs',
      title: 'Alert Logs',
      roles: EVERYONE,
      page: lazy(() => import('./alert-logs-page')),
    },
    {
      path: 'error-logs',
      title: 'Error Logs',
      roles: MANUFACTURER,
      page: lazy(() => import('./error-logs-page')),
    },
  ],
};
