import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const broadcastsRoutes: ScreenRoute[] = [
  {
    path: '/:context/manage-broadcast/:id/:ref',
    permission: 'manage_broadcasts',
    load: () => import('./broadcasts-screen.tsx'),
  },
];
