import type { ScreenRoute } from '../shell/screen-route.ts';

export const channelRoutes: ScreenRoute[] = [
  {
    path: '/:context/manage-partner-exception/:id/:ref',
    permission: 'manage_channel',
    load: () => import('./programme-screen.tsx'),
  },
  {
    path: '/:context/gam-account/:ref',
    permission: 'manage_channel',
    load: () => import('./global-accounts-screen.tsx'),
  },
];
