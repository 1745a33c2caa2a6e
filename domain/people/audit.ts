import type { Role } from './access/roles';

/** Who did something. Without a role it was the operator, the system or a failed sign-in. */
export interface Actor {
  tenantId: string;
  userId?: string;
  role?: Role;
  fullName: string;
}

export interface AuditEvent {
  /** What happened, as `subject.verb`: `user.create`, `history.open`. */
  action: string;
  /** The same in plain words. */
  summary: string;
  /** Whose data it touched. */
  residentId?: string;
  companyId?: string;
  before?: unknown;
  after?: unknown;
}

export interface AuditEntry extends AuditEvent {
  auditId: string;
  tenantId: string;
  at: number;
  actorId?: string;
  actorRole?: Role;
  actorName: string;
}
