import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const overviewRoutes: ScreenRoute[] = [
  { path: '/:context/overview/:ref', permission: 'see_internal_details', load: () => import('./overview-screen.tsx') },
];
