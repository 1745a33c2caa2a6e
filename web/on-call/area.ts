import { lazy } from 'react';
import { MANAGERS } from '#domain/access/roles';
import type { Area } from '../shell/screen';

export const area: Area = {
  screens: [
    {
      path: 'on-call',
      title: 'On-Call List',
      roles: MANAGERS,
      page: lazy(() => import('./on-call-page')),
      menu: { icon: 'call', order: 37, group: 'Monitoring' },
    },
  ],
};
