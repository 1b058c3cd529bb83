import { makeStyles, tokens } from '@fluentui/react-components';
import { NavigationRegular } from '@fluentui/react-icons/svg/navigation';
import { PeopleSwapRegular } from '@fluentui/react-icons/svg/people-swap';
import { lazy, type ReactNode, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { landingPath } from '../../../core/reference/identity/landing.ts';
import { GlobalSearch } from '../../features/search/global-search.tsx';
import { InitialsBadge } from '../../foundation/controls/feedback/initials-badge.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Logo } from '../../foundation/controls/layout/logo.tsx';
import { deployment } from '../../foundation/host/deployment.ts';
import { HEADER_HEIGHT, NARROW, PHONE } from '../../foundation/host/measures.ts';
import { useCan, useSession } from '../../foundation/session/session.ts';
import type { Counts } from '../../foundation/session/use-counts.ts';
import { BroadcastsButton } from './broadcasts-button.tsx';
import { HeaderButton } from './header-button.tsx';
import { ThemeButton } from './theme-button.tsx';

const DelegationMenu = lazy(() => import('../../reference/identity/profile/delegation-menu.tsx'));
const MenuDrawer = lazy(() => import('./menu-drawer.tsx'));
const UserMenu = lazy(() => import('./user-menu.tsx'));

const useStyles = makeStyles({
  root: {
    position: 'sticky',
    top: 0,
    zIndex: 100,
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalXS,
    height: HEADER_HEIGHT,
    padding: `0 ${tokens.spacingHorizontalL}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
    [NARROW]: { padding: `0 ${tokens.spacingHorizontalS}` },
  },
  brand: {
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalS,
    minWidth: '240px',
    color: 'inherit',
    textDecorationLine: 'none',
    [NARROW]: { minWidth: 'auto', marginRight: tokens.spacingHorizontalS },
    [PHONE]: { display: 'none' },
  },
  middle: { flexGrow: 1, minWidth: 0 },
  narrowOnly: { display: 'none', [NARROW]: { display: 'inline-flex' } },
  notOnPhone: { [PHONE]: { display: 'none' } },
});

export function Header({ pendingApprovals, unreadBroadcasts }: Counts): ReactNode {
  const styles = useStyles();
  const { user, menus } = useSession();
  // What gets the focus must not scroll to a place under the header.
  useEffect(() => document.documentElement.style.setProperty('scroll-padding-top', HEADER_HEIGHT), []);
  const standsIn = user.delegators.length;
  const isTestSystem = !['local', 'production'].includes(deployment.name);
  return (
    <header className={styles.root}>
      <HeaderButton
        label={pendingApprovals > 0 ? `Menu, ${pendingApprovals} pending` : 'Menu'}
        className={styles.narrowOnly}
        face={<NavigationRegular />}
        count={pendingApprovals}
      >
        {({ onClose }) => <MenuDrawer {...{ pendingApprovals, onClose }} />}
      </HeaderButton>
      <Link to={landingPath(user, menus)} className={styles.brand}>
        <Logo />
        {isTestSystem && <StatusBadge label={deployment.name.toUpperCase()} tone="warning" />}
      </Link>
      <div className={styles.middle}>{useCan('find_products') && <GlobalSearch />}</div>
      {useCan('delegate') && (
        <HeaderButton
          label={standsIn > 0 ? `Delegation, standing in for ${standsIn}` : 'Delegation'}
          face={<PeopleSwapRegular />}
          count={standsIn}
        >
          {(popup) => <DelegationMenu {...popup} />}
        </HeaderButton>
      )}
      <BroadcastsButton unread={unreadBroadcasts} />
      <ThemeButton className={styles.notOnPhone} />
      <HeaderButton label={`Signed in as ${user.name}`} face={<InitialsBadge name={user.name} />}>
        {(popup) => <UserMenu {...popup} />}
      </HeaderButton>
    </header>
  );
}
