import Icon from '@cloudscape-design/components/icon';
import SideNavigation, {
  type SideNavigationProps,
} from '@cloudscape-design/components/side-navigation';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { VERSION } from '#domain/platform/version';
import { MENU_GROUPS, type Screen } from '../shared/screen';
import { homePath } from '../shared/session/home';
import { useUser } from '../shared/session/user';
import styles from './frame.module.css';

/** Below this many entries, groups would only get in the way. */
const GROUP_FROM = 9;

interface Props {
  screens: Screen[];
  isMini: boolean;
  onFollow(): void;
}

export function Sidebar({ screens, isMini, onFollow }: Props): ReactNode {
  const navigate = useNavigate();
  const { effectiveRole } = useUser();
  const { pathname } = useLocation();
  const entries = screens
    .flatMap(({ menu, path, title }) => (menu ? { ...menu, path, title } : []))
    .sort((a, b) => a.order - b.order);

  const linksOf = (group?: string): SideNavigationProps.Link[] =>
    entries
      .filter((entry) => entry.group === group)
      .map(({ path, title, icon }) => ({
        type: 'link',
        text: title,
        href: `/admin/${path}`,
        icon: <Icon name={icon} />,
      }));
  const groups = MENU_GROUPS.map((text) => ({
    type: 'section' as const,
    text,
    items: linksOf(text),
  })).filter(({ items }) => items.length > 0);
  const isFlat = isMini || entries.length < GROUP_FROM;

  return (
    <>
      <SideNavigation
        collapsed={isMini}
        header={{
          text: 'Nightward',
          href: homePath(effectiveRole),
          logo: { src: '/logo.svg', alt: isMini ? 'Nightward' : '' },
        }}
        activeHref={pathname}
        items={[...linksOf(), ...(isFlat ? groups.flatMap(({ items }) => items) : groups)]}
        onFollow={(event) => {
          event.preventDefault();
          void navigate(event.detail.href);
          onFollow();
        }}
      />
      <p className={styles.version}>{isMini ? VERSION : `Version ${VERSION}`}</p>
    </>
  );
}
