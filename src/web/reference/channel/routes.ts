import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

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
