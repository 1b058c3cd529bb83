import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, Suspense } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { logout } from '../../core/identity/session-operations.ts';
import { call } from '../api/client.ts';
import { Muted, Row, Stack } from '../controls/layout.tsx';
import { Loading } from '../controls/loadable.tsx';
import { sessionStore } from '../identity/session.ts';
import { host } from './host.ts';
import { Logo } from './logo.tsx';
import { toggleTheme } from './theme.ts';

const useStyles = makeStyles({
  header: {
    height: '60px',
    display: 'flex',
    justifyContent: 'space-between',
    padding: `0 ${tokens.spacingHorizontalL}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  body: { display: 'flex' },
  menu: {
    width: '230px',
    flexShrink: 0,
    padding: tokens.spacingHorizontalL,
    '& a': { color: 'inherit' },
    '@media (max-width: 768px)': { display: 'none' },
  },
  main: { flexGrow: 1, minWidth: 0, padding: tokens.spacingHorizontalL },
});

export function MainLayout(): ReactNode {
  const styles = useStyles();
  const { current } = useSnapshot(sessionStore);
  const { SignedOut, chrome } = host();
  if (!current) return <SignedOut />;
  const screen = (
    <main className={styles.main}>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </main>
  );
  if (chrome === 'compact') return screen;
  return (
    <>
      <header className={styles.header}>
        <Logo />
        <Row>
          <Button onClick={toggleTheme}>Theme</Button>
          <Button onClick={() => void call(logout, {}).then(() => location.assign('/login'))}>Sign out</Button>
        </Row>
      </header>
      <div className={styles.body}>
        <nav className={styles.menu} aria-label="Main">
          <Stack gap="s">
            {current.menus.map(({ id, tier, label, link }) =>
              tier === 1 ? (
                <Muted key={id}>{label}</Muted>
              ) : (
                <NavLink key={id} to={link}>
                  {label}
                </NavLink>
              ),
            )}
          </Stack>
        </nav>
        {screen}
      </div>
    </>
  );
}
