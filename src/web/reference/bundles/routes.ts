import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const bundlesRoutes: ScreenRoute[] = [
  { path: '/:context/bundles/:ref', permission: 'manage_catalog', load: () => import('./admin/bundles-screen.tsx') },
  {
    path: '/:context/bundles/:sku/:ref',
    permission: 'manage_catalog',
    load: () => import('./admin/bundle-screen.tsx'),
  },
];
