import Icon from '@cloudscape-design/components/icon';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { neededAttention, mostUrgentFirst } from '#domain/alarms/attention';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import { STAFF, type Role } from '#domain/people/access/roles';
import { useAlarmsNeedingAttention } from '../shared/live/use-open-alarms';
import { useUser } from '../shared/session/user';
import styles from './alarms.module.css';

/** How many alarms are open. It takes the colour of the worst that nobody has acknowledged. */
export function AlarmCount(): ReactNode {
  const { effectiveRole } = useUser();
  const { data } = useAlarmsNeedingAttention();
  if (!data) return null;

  const open = mostUrgentFirst(data.filter((alarm) => neededAttention(alarm) === 'open'));
  const priority = open[0]?.state === 'open' ? open[0].priority : undefined;
  const words = open.length === 1 ? 'open alarm' : 'open alarms';
  return (
    <Link
      className={styles.count}
      data-priority={priority}
      to={destination(effectiveRole, open[0])}
      aria-label={`${open.length} ${words}${priority ? `, ${priority} priority` : ''}`}
    >
      <Icon name="notification" />
      {open.length} <span className={styles.countWords}>{words}</span>
    </Link>
  );
}

function destination(role: Role, worst: AlarmView | undefined): string {
  if (!STAFF.includes(role)) return worst ? `/admin/alarms/${worst.alarmId}` : '/admin/alert-logs';
  return role === 'TenantAdmin' && worst
    ? `/admin/ward?supplierId=${worst.supplierId}`
    : '/admin/ward';
}
