import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const settingsRoutes: ScreenRoute[] = [
  { path: '/:context/config-admin', permission: 'manage_settings', load: () => import('./configuration-screen.tsx') },
  { path: '/:context/app-settings', permission: 'manage_settings', load: () => import('./app-settings-screen.tsx') },
];
