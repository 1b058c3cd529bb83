import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const catalogRoutes: ScreenRoute[] = [
  {
    path: '/:context/grid/catalog/:opp_id?/:ref',
    permission: 'see_catalog',
    load: () => import('./catalog-screen.tsx'),
  },
  {
    path: '/:context/producthierarchy/:ref',
    permission: 'manage_catalog',
    load: () => import('./hierarchy-screen.tsx'),
  },
  {
    path: '/:context/productmatches/:ref',
    permission: 'manage_catalog',
    load: () => import('./matches-screen.tsx'),
  },
  { path: '/commcat/translations', permission: 'manage_catalog', load: () => import('./translations-screen.tsx') },
];
