import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const jobsRoutes: ScreenRoute[] = [
  { path: '/:context/jobs', permission: 'manage_settings', load: () => import('./jobs-screen.tsx') },
  { path: '/:context/sent-mail', permission: 'signed_in', load: () => import('./sent-mail-screen.tsx') },
];
