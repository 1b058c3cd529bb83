import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const setupRoutes: ScreenRoute[] = [
  { path: '/:context/setup', permission: 'manage_settings', load: () => import('./setup-screen.tsx') },
];
