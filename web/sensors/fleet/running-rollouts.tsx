import Container from '@cloudscape-design/components/container';
import Header from '@cloudscape-design/components/header';
import SpaceBetween from '@cloudscape-design/components/space-between';
import type { ReactNode } from 'react';
import { SECOND } from '#domain/platform/time/units';
import { useApi } from '../../shared/api/queries';
import { Empty, Loaded } from '../../shared/parts/loaded';
import { PageLink } from '../../shared/parts/page-link';
import styles from './fleet.module.css';

const SHOWN = 4;

export function RunningRollouts(): ReactNode {
  const query = useApi(
    'GET /rollouts',
    { query: { state: 'running', pageSize: SHOWN } },
    { refetchInterval: 30 * SECOND },
  );
  const all = <PageLink to="/admin/rollouts">All rollouts</PageLink>;
  return (
    <Container fitHeight header={<Header actions={all}>Running rollouts</Header>}>
      <Loaded query={query}>
        {({ content, totalElements }) => (
          <SpaceBetween size="s">
            {content.length === 0 && <Empty>None is running.</Empty>}
            {content.map(({ rolloutId, name, displayVersion, audience, counts, total }) => (
              <div key={rolloutId}>
                <PageLink to={`/admin/rollouts/${rolloutId}`}>
                  {name} {displayVersion}
                </PageLink>
                <span className={styles.second}>
                  {audience}: {counts.installed} of {total} installed, {counts.failed} failed
                </span>
              </div>
            ))}
            {totalElements > SHOWN && <div>And {totalElements - SHOWN} more.</div>}
          </SpaceBetween>
        )}
      </Loaded>
    </Container>
  );
}
