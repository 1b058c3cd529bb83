import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const documentsRoutes: ScreenRoute[] = [
  { path: '/offer', permission: 'public', load: () => import('./offer-screen.tsx') },
];
