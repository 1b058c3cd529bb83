import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const taxRoutes: ScreenRoute[] = [
  { path: '/finance/tax-rates', permission: 'manage_tax_rates', load: () => import('./tax-rates-screen.tsx') },
];
