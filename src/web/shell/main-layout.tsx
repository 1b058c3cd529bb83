import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { connection } from '../api/connection.ts';
import { Loading } from '../controls/loadable.tsx';
import { sessionStore, useSession } from '../identity/session.ts';
import { CompactBar } from './compact-bar.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Header } from './header.tsx';
import { host } from './host.ts';
import { ImpersonationBanner } from './impersonation-banner.tsx';
import { NARROW } from './measures.ts';
import { NewBuildNotice } from './new-build-notice.tsx';
import { Sidebar } from './sidebar.tsx';
import { useAccessChanges, useIsDisabled } from './use-access-changes.ts';
import { useCounts } from './use-counts.ts';

const DisabledNotice = lazy(() => import('../identity/disabled-notice.tsx'));
const SignInAgain = lazy(() => import('../identity/sign-in-again.tsx'));
const UrgentBroadcasts = lazy(() => import('../broadcasts/urgent-broadcasts.tsx'));

const useStyles = makeStyles({
  body: { display: 'flex' },
  main: { flexGrow: 1, minWidth: 0, padding: tokens.spacingHorizontalL, outlineStyle: 'none' },
  roomy: {
    padding: `${tokens.spacingVerticalXL} ${tokens.spacingHorizontalXXL} ${tokens.spacingVerticalXXXL}`,
    [NARROW]: { padding: tokens.spacingHorizontalM },
  },
  notices: {
    display: 'grid',
    gap: tokens.spacingVerticalS,
    marginBottom: tokens.spacingVerticalL,
    ':empty': { display: 'none' },
  },
  skip: {
    position: 'fixed',
    top: '-100px',
    zIndex: 101,
    padding: tokens.spacingHorizontalM,
    backgroundColor: tokens.colorNeutralBackground1,
    color: tokens.colorBrandForegroundLink,
    ':focus': { top: 0 },
  },
});

/** Going back is left to the browser, which restores the place. */
function useStartAtTop(pathname: string): void {
  const isBack = useNavigationType() === NavigationType.Pop;
  const scroll = useEffectEvent(() => isBack || scrollTo(0, 0));
  useEffect(() => void scroll(), [pathname]);
}

function Workspace({ children }: { children: ReactNode }): ReactNode {
  const styles = useStyles();
  const { chrome, SessionEnded = SignInAgain } = host();
  const counts = useCounts();
  const hasMenus = useSession().menus.length > 0;
  const { session_expired } = useSnapshot(connection);
  const isDisabled = useIsDisabled();
  useAccessChanges();
  const { pathname } = useLocation();
  useStartAtTop(pathname);

  const isFull = chrome === 'full';
  return (
    <>
      {isFull && (
        <a href="#screen" className={styles.skip}>
          Skip to the content
        </a>
      )}
      {isFull ? <Header {...counts} /> : <CompactBar {...counts} />}
      <div className={styles.body}>
        {isFull && hasMenus && <Sidebar pendingApprovals={counts.pendingApprovals} />}
        <main id="screen" tabIndex={-1} className={mergeClasses(styles.main, isFull && styles.roomy)}>
          <div className={styles.notices}>
            <ImpersonationBanner />
            {isFull && <NewBuildNotice />}
            <ErrorBoundary>
              <Suspense>{counts.urgentBroadcasts > 0 && <UrgentBroadcasts />}</Suspense>
              <Suspense>{isDisabled ? <DisabledNotice /> : session_expired && <SessionEnded />}</Suspense>
            </ErrorBoundary>
          </div>
          <ErrorBoundary resetKey={pathname}>
            <Suspense fallback={<Loading />}>{children}</Suspense>
          </ErrorBoundary>
        </main>
      </div>
    </>
  );
}

/** The frame of every screen that needs a signed-in user. */
export function MainLayout({ children = <Outlet /> }: { children?: ReactNode }): ReactNode {
  const { current } = useSnapshot(sessionStore);
  const { SignedOut } = host();
  return current ? <Workspace>{children}</Workspace> : <SignedOut />;
}
