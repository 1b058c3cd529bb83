import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { PanelLeftContractRegular } from '@fluentui/react-icons/svg/panel-left-contract';
import { PanelLeftExpandRegular } from '@fluentui/react-icons/svg/panel-left-expand';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { HEADER_HEIGHT, NARROW } from '../../foundation/host/measures.ts';
import { readStored, writeStored } from '../../foundation/host/storage.ts';
import { MainMenu } from './main-menu.tsx';

const MenuDrawer = lazy(() => import('./menu-drawer.tsx'));

const useStyles = makeStyles({
  root: {
    position: 'sticky',
    top: HEADER_HEIGHT,
    display: 'flex',
    flexDirection: 'column',
    flexShrink: 0,
    width: '236px',
    height: `calc(100dvh - ${HEADER_HEIGHT})`,
    borderRight: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
    [NARROW]: { display: 'none' },
  },
  collapsed: { width: '62px' },
  menu: {
    flexGrow: 1,
    padding: `${tokens.spacingVerticalM} ${tokens.spacingHorizontalS}`,
    overflow: 'hidden auto',
    scrollbarWidth: 'thin',
  },
  foot: { padding: '6px 14px', borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

const lacksRoom = (): boolean => matchMedia('(max-width: 1200px)').matches;
const startsCollapsed = (): boolean => lacksRoom() || readStored('localStorage', 'sidebar') === 'collapsed';

export function Sidebar({ pendingApprovals }: { pendingApprovals: number }): ReactNode {
  const styles = useStyles();
  const [isCollapsed, setCollapsed] = useState(startsCollapsed);
  const [isOverlaid, setOverlaid] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  // An admin's menus are taller than the window. `scrollIntoView` is avoided because it would also move the starting
  // point for Tab.
  useEffect(() => {
    const current = menu.current?.querySelector<HTMLElement>('[aria-current]');
    const depth = (current?.offsetTop ?? 0) + 2 * (current?.offsetHeight ?? 0);
    menu.current?.scrollTo(0, depth - menu.current.clientHeight);
  }, []);
  const label = isCollapsed ? 'Expand the sidebar' : 'Collapse the sidebar';

  function toggle(): void {
    if (isCollapsed && lacksRoom()) return setOverlaid(true);
    writeStored('localStorage', 'sidebar', isCollapsed ? 'expanded' : 'collapsed');
    setCollapsed(!isCollapsed);
  }
  return (
    <aside aria-label="Sidebar" className={mergeClasses(styles.root, isCollapsed && styles.collapsed)}>
      <div ref={menu} className={styles.menu}>
        <MainMenu pendingApprovals={pendingApprovals} iconOnly={isCollapsed} />
      </div>
      <div className={styles.foot}>
        <Button
          appearance="subtle"
          aria-label={label}
          title={label}
          icon={isCollapsed ? <PanelLeftExpandRegular /> : <PanelLeftContractRegular />}
          onClick={toggle}
        />
      </div>
      <Suspense>
        {isOverlaid && <MenuDrawer pendingApprovals={pendingApprovals} onClose={() => setOverlaid(false)} />}
      </Suspense>
    </aside>
  );
}
