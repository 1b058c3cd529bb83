import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const reportsRoutes: ScreenRoute[] = [
  { path: '/:context/report/:module_name/:ref', permission: 'see_reports', load: () => import('./reports-screen.tsx') },
];
