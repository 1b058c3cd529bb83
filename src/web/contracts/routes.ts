import type { ScreenRoute } from '../shell/screen-route.ts';

const renewalQuote: ScreenRoute['load'] = () => import('./renewal-quote-screen.tsx');

export const contractsRoutes: ScreenRoute[] = [
  { path: '/:context/renewals/:ref', permission: 'work_renewals', load: () => import('./renewals-screen.tsx') },
  {
    path: '/:context/account/:id/:ref',
    permission: 'see_internal_details',
    load: () => import('./account-screen.tsx'),
  },
  { path: '/:context/true-up/:id/:ref', permission: 'work_renewals', load: () => import('./true-up-screen.tsx') },
  { path: '/:context/import-records/:ref', permission: 'run_deal_desk', load: () => import('./import-screen.tsx') },
  {
    path: '/:context/legacy-quote-summary/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./legacy-screen.tsx'),
  },
  { path: '/:context/configure-renewal-quote/:id/:ref', permission: 'see_quotes', load: renewalQuote },
  { path: '/:context/configure-renewal-coterm-quote/:id/:ref', permission: 'see_quotes', load: renewalQuote },
];
