import type { ScreenRoute } from '../shell/screen-route.ts';

export const workbenchRoutes: ScreenRoute[] = [
  {
    path: '/:context/configure-quote/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./configure-screen.tsx'),
  },
];
