import {
  createDOMRenderer,
  FluentProvider,
  RendererProvider,
  webDarkTheme,
  webLightTheme,
} from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { type RouteObject, useRoutes } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import type { Capability } from '../../core/identity/capabilities.ts';
import { EmptyState } from '../controls/empty-state.tsx';
import { Loading } from '../controls/loadable.tsx';
import { NoticeArea } from '../controls/notice-area.tsx';
import { notifyError } from '../controls/notices.ts';
import { loadSession, useCan } from '../identity/session.ts';
import { ROUTES } from '../routes.ts';
import { host } from './host.ts';
import { MainLayout } from './main-layout.tsx';
import type { ScreenRoute } from './screen-route.ts';
import { theme } from './theme.ts';

function Permitted({ needs, children }: { needs: Capability; children: ReactNode }): ReactNode {
  return useCan(needs) ? (
    children
  ) : (
    <EmptyState title="Your roles do not allow this page">Ask an administrator if you need it.</EmptyState>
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

const ROUTE_TREE: RouteObject[] = [
  ...ROUTES.filter(({ permission }) => permission === 'public').map(routeOf),
  { element: <MainLayout />, children: ROUTES.filter(({ permission }) => permission !== 'public').map(routeOf) },
  { path: '*', element: <EmptyState title="Page not found" /> },
];

function Screens(): ReactNode {
  return useRoutes(ROUTE_TREE);
}

export function App({ nonce }: { nonce: string }): ReactNode {
  const [renderer] = useState(() => createDOMRenderer(document, { styleElementAttributes: { nonce } }));
  const [isReady, setReady] = useState(false);
  const { isDark } = useSnapshot(theme);
  const palette = isDark ? webDarkTheme : webLightTheme;
  const { Router } = host();

  useEffect(
    () =>
      void loadSession()
        .catch(notifyError)
        .finally(() => setReady(true)),
    [],
  );
  useEffect(() => {
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
    document.documentElement.style.backgroundColor = palette.colorNeutralBackground2;
  }, [isDark, palette]);

  return (
    <RendererProvider renderer={renderer}>
      <FluentProvider theme={palette} style={{ backgroundColor: 'transparent' }}>
        <Router>
          <Suspense fallback={<Loading fullScreen />}>{isReady ? <Screens /> : <Loading fullScreen />}</Suspense>
        </Router>
        <NoticeArea />
      </FluentProvider>
    </RendererProvider>
  );
}
