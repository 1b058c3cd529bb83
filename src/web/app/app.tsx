import {
  createDOMRenderer,
  FluentProvider,
  RendererProvider,
  useFocusFinders,
  webDarkTheme,
  webLightTheme,
} from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { type RouteObject, useRoutes } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { messageOf } from '../../core/foundation/api/errors.ts';
import type { Capability } from '../../core/reference/identity/capabilities.ts';
import { EmptyState } from '../foundation/controls/feedback/empty-state.tsx';
import { Loading } from '../foundation/controls/feedback/loadable.tsx';
import { NoticeArea } from '../foundation/controls/feedback/notice-area.tsx';
import { host } from '../foundation/host/host.ts';
import type { ScreenRoute } from '../foundation/host/screen-route.ts';
import { theme } from '../foundation/host/theme.ts';
import { loadSession, sessionStore, useCan } from '../foundation/session/session.ts';
import { ROUTES } from './routes.ts';
import { ErrorBoundary, ErrorScreen } from './shell/error-boundary.tsx';
import { MainLayout } from './shell/main-layout.tsx';
import { NotFound } from './shell/not-found.tsx';

const DARK_THEME = {
  ...webDarkTheme,
  // Grey badges and markers sit on this background, which Fluent makes pure black.
  colorNeutralBackground5: webDarkTheme.colorNeutralStroke3,
  // Fluent's own has too little contrast on a card.
  colorStatusDangerForeground1: webDarkTheme.colorPaletteRedForeground1,
};

function Permitted({ needs, children }: { needs: Capability; children: ReactNode }): ReactNode {
  return useCan(needs) ? (
    children
  ) : (
    <EmptyState isPage title="Your roles do not allow this page">
      Ask an administrator if you need it.
    </EmptyState>
  );
}

function routeOf({ path, permission, load }: ScreenRoute): RouteObject {
  const Screen = lazy(load);
  if (permission === 'public' || permission === 'signed_in') return { path, element: <Screen /> };
  return {
    path,
    element: (
      <Permitted needs={permission}>
        <Screen />
      </Permitted>
    ),
  };
}

function UnknownPath(): ReactNode {
  const Frame = useSnapshot(sessionStore).current ? MainLayout : 'main';
  return (
    <Frame>
      <NotFound />
    </Frame>
  );
}

const ROUTE_TREE: RouteObject[] = [
  ...ROUTES.filter(({ permission }) => permission === 'public').map(routeOf),
  { element: <MainLayout />, children: ROUTES.filter(({ permission }) => permission !== 'public').map(routeOf) },
  { path: '*', element: <UnknownPath /> },
];

function Screens(): ReactNode {
  // Keeps Fluent's focus manager alive. If a closing dialog were its last user, the page would stay hidden from screen
  // readers.
  useFocusFinders();
  return useRoutes(ROUTE_TREE);
}

/** Holds the screens back until it is known whether anyone is signed in. */
function SessionGate(): ReactNode {
  const [state, setState] = useState<'loading' | 'ready' | { failure: string }>('loading');
  useEffect(() => {
    if (state !== 'loading') return;
    loadSession().then(
      () => setState('ready'),
      (error: unknown) => setState({ failure: messageOf(error) }),
    );
  }, [state]);

  if (state === 'loading') return <Loading fullScreen />;
  return state === 'ready' ? <Screens /> : <ErrorScreen message={state.failure} onRetry={() => setState('loading')} />;
}

export function App({ nonce }: { nonce: string }): ReactNode {
  const [renderer] = useState(() => createDOMRenderer(document, { styleElementAttributes: { nonce } }));
  const { isDark } = useSnapshot(theme);
  const palette = isDark ? DARK_THEME : webLightTheme;
  const { Router } = host();

  useEffect(() => {
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
    document.documentElement.style.backgroundColor = palette.colorNeutralBackground2;
  }, [isDark, palette]);

  return (
    <RendererProvider renderer={renderer}>
      <FluentProvider theme={palette} style={{ backgroundColor: 'transparent' }}>
        <Router>
          <ErrorBoundary>
            <Suspense fallback={<Loading fullScreen />}>
              <SessionGate />
            </Suspense>
          </ErrorBoundary>
        </Router>
        <NoticeArea />
      </FluentProvider>
    </RendererProvider>
  );
}
