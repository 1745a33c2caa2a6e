import { lazy } from 'react';
import { ADMINS } from '#domain/people/access/roles';
import type { Area } from '../../shared/screen';
import { LeadToInvites } from './lead-to-invites';

export const area: Area = {
  companion: LeadToInvites,
  screens: [
    {
      path: 'guest-map',
      title: 'Guest Map',
      roles: [...ADMINS, 'Patient'],
      page: lazy(() => import('./guest-map-page')),
      menu: { icon: 'check', order: 47, group: 'People' },
    },
    {
      path: 'invites',
      title: 'Invites',
      roles: ['Guest'],
      page: lazy(() => import('./invites-page')),
      menu: { icon: 'contact', order: 48, group: 'People' },
    },
    {
      path: 'observe',
      title: 'Observe',
      roles: ['Patient', 'Guest'],
      page: lazy(() => import('./observe-page')),
      menu: { icon: 'group', order: 49, group: 'People' },
    },
  ],
};
