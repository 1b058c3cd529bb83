import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const contractsRoutes: ScreenRoute[] = [
  { path: '/:context/renewals/:ref', permission: 'work_renewals', load: () => import('./renewals-screen.tsx') },
  {
    path: '/:context/account/:id/:ref',
    permission: 'see_internal_details',
    load: () => import('./account-screen.tsx'),
  },
  { path: '/:context/true-up/:id/:ref', permission: 'work_renewals', load: () => import('./true-up-screen.tsx') },
  { path: '/:context/import-records/:ref', permission: 'run_deal_desk', load: () => import('./import-screen.tsx') },
];
