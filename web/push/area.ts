import { lazy } from 'react';
import { EVERYONE } from '#domain/access/roles';
import type { Area } from '../shell/screen';

export const area: Area = {
  screens: [
    {
      path: 'notifications',
      title: 'My Notifications',
      roles: EVERYONE,
      page: lazy(() => import('./notifications-page')),
      menu: { icon: 'envelope', order: 38, group: 'Monitoring' },
    },
  ],
  companion: lazy(() => import('./push-listener')),
};
