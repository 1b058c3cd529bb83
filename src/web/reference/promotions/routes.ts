import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const promotionsRoutes: ScreenRoute[] = [
  { path: '/:context/promotions', permission: 'manage_promotions', load: () => import('./promotions-screen.tsx') },
];
