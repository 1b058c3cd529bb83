import type { ScreenRoute } from '../foundation/host/screen-route.ts';

const renewalQuote: ScreenRoute['load'] = () => import('./quote-steps/renewal-quote-screen.tsx');

export const quotesRoutes: ScreenRoute[] = [
  {
    path: '/:context/grid/quotes/:opp_id?/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-list/quotes-screen.tsx'),
  },
  {
    path: '/:context/create-quote/:id/:opp_id?/:ref',
    permission: 'create_quote',
    load: () => import('./create/create-screen.tsx'),
  },
  {
    path: '/:context/compare-quotes/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/compare-screen.tsx'),
  },
  {
    path: '/:context/configure-sh-hw/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/shipping-screen.tsx'),
  },
  {
    path: '/:context/quote-summary/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/summary-screen.tsx'),
  },
  {
    path: '/:context/view-quote/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/summary-screen.tsx'),
  },
  {
    path: '/:context/configure-quote/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/configure-screen.tsx'),
  },
  {
    path: '/:context/terms-condition/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/clauses-screen.tsx'),
  },
  {
    path: '/:context/legacy-quote-summary/:id/:ref',
    permission: 'see_quotes',
    load: () => import('./quote-steps/legacy-screen.tsx'),
  },
  { path: '/:context/configure-renewal-quote/:id/:ref', permission: 'see_quotes', load: renewalQuote },
  { path: '/:context/configure-renewal-coterm-quote/:id/:ref', permission: 'see_quotes', load: renewalQuote },
];
