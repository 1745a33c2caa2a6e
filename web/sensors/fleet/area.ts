import { lazy } from 'react';
import { MANUFACTURER } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';

export const area: Area = {
  screens: [
    {
      path: 'management',
      title: 'Device Management',
      roles: MANUFACTURER,
      page: lazy(() => import('./fleet-page')),
    },
    {
      path: 'management/:mac',
      title: 'Sensor',
      roles: MANUFACTURER,
      page: lazy(() => import('./sensor-page')),
    },
  ],
};
