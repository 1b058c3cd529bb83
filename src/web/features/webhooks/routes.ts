import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const webhooksRoutes: ScreenRoute[] = [
  { path: '/:context/webhooks', permission: 'manage_settings', load: () => import('./webhooks-screen.tsx') },
];
