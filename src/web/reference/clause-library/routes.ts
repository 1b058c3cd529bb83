import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const clauseLibraryRoutes: ScreenRoute[] = [
  { path: '/:context/terms-condition', permission: 'manage_terms', load: () => import('./library-screen.tsx') },
  { path: '/:context/manage-terms-condition', permission: 'manage_terms', load: () => import('./clause-screen.tsx') },
];
