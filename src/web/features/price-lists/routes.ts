import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const priceListRoutes: ScreenRoute[] = [
  { path: '/:context/skupricing/:ref', permission: 'manage_catalog', load: () => import('./pricing-screen.tsx') },
  {
    path: '/:context/skupricing/:id/:ref',
    permission: 'manage_catalog',
    load: () => import('./price-list-screen.tsx'),
  },
];
