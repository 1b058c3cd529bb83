import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { connection } from '../../foundation/api/connection.ts';
import { Loading } from '../../foundation/controls/feedback/loadable.tsx';
import { host } from '../../foundation/host/host.ts';
import { NARROW } from '../../foundation/host/measures.ts';
import { sessionStore, useSession } from '../../foundation/session/session.ts';
import { useAccessChanges, useIsDisabled } from '../../foundation/session/use-access-changes.ts';
import { useCounts } from '../../foundation/session/use-counts.ts';
import { CompactBar } from './compact-bar.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Header } from './header.tsx';
import { ImpersonationBanner } from './impersonation-banner.tsx';
import { NewBuildNotice } from './new-build-notice.tsx';
import { Sidebar } from './sidebar.tsx';

const DisabledNotice = lazy(() => import('../../reference/identity/sign-in/disabled-notice.tsx'));
const SignInAgain = lazy(() => import('../../reference/identity/sign-in/sign-in-again.tsx'));
const UrgentBroadcasts = lazy(() => import('../../features/broadcasts/urgent-broadcasts.tsx'));

const useStyles = makeStyles({
  body: { display: 'flex' },
  main: {
    flexGrow: 1,
    minWidth: 0,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM} ${tokens.spacingVerticalM}`,
    outlineStyle: 'none',
  },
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
