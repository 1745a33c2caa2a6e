import type { Role } from '#domain/people/access/roles';

/** Whether someone's job is to answer alarms. */
export function isCaregiver(role: Role): boolean {
  return role === 'PracticeUser' || role === 'PracticeAdmin';
}

/** Where someone lands when they have asked for no page, or for one that is not theirs. */
export function homePath(role: Role): string {
  return isCaregiver(role) ? '/admin/ward' : '/admin/dashboard';
}
