import Icon from '@cloudscape-design/components/icon';
import SideNavigation, {
  type SideNavigationProps,
} from '@cloudscape-design/components/side-navigation';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { VERSION } from '#domain/platform/version';
import type { Screen } from '../shared/screen';
import { homePath } from '../shared/session/home';
import { useUser } from '../shared/session/user';
import styles from './frame.module.css';
import { MENU, type MenuGroup } from './menu';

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
  const linksTo = ({ entries }: MenuGroup): SideNavigationProps.Link[] =>
    entries.flatMap(({ path, icon }) => {
      const text = screens.find((screen) => screen.path === path)?.title;
      return text ? { type: 'link', text, href: `/admin/${path}`, icon: <Icon name={icon} /> } : [];
    });
  const links = MENU.flatMap(linksTo);
  const grouped = MENU.flatMap<SideNavigationProps.Item>((group) => {
    const items = linksTo(group);
    return group.title && items.length > 0 ? { type: 'section', text: group.title, items } : items;
  });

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
        items={isMini || links.length < GROUP_FROM ? links : grouped}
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
