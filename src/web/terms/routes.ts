import type { ScreenRoute } from '../shell/screen-route.ts';

export const termsRoutes: ScreenRoute[] = [
  {
    path: '/:context/terms-condition/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-terms-screen.tsx'),
  },
  { path: '/:context/terms-condition', permission: 'manage_terms', load: () => import('./library-screen.tsx') },
  { path: '/:context/manage-terms-condition', permission: 'manage_terms', load: () => import('./clause-screen.tsx') },
];
