import type { ScreenRoute } from '../shell/screen-route.ts';

export const webhooksRoutes: ScreenRoute[] = [
  { path: '/:context/webhooks', permission: 'manage_settings', load: () => import('./webhooks-screen.tsx') },
];
