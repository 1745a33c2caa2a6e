export const ROLES = [
  'TenantAdmin',
  'SupplierAdmin',
  'SupplierUser',
  'PracticeAdmin',
  'PracticeUser',
  'Patient',
  'Guest',
] as const;

export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  TenantAdmin: 'Manufacturer',
  SupplierAdmin: 'Admin',
  SupplierUser: 'Manager',
  PracticeAdmin: 'Practice Admin',
  PracticeUser: 'Caregiver',
  Patient: 'Resident',
  Guest: 'Guest',
};

export const MANUFACTURER: readonly Role[] = ['TenantAdmin'];
export const ADMINS: readonly Role[] = [...MANUFACTURER, 'SupplierAdmin'];
export const MANAGERS: readonly Role[] = [...ADMINS, 'SupplierUser'];
export const STAFF: readonly Role[] = [...MANAGERS, 'PracticeAdmin', 'PracticeUser'];
export const EVERYONE: readonly Role[] = [...STAFF, 'Patient', 'Guest'];

/** Whether someone may create or manage an account with this role: never one above their own. */
export function mayGrant(granter: Role, role: Role): boolean {
  return MANAGERS.includes(granter) && ROLES.indexOf(role) >= ROLES.indexOf(granter);
}
