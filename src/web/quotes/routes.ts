import type { ScreenRoute } from '../shell/screen-route.ts';

export const quotesRoutes: ScreenRoute[] = [
  { path: '/:context/grid/quotes/:opp_id?/:ref', permission: 'see_quotes', load: () => import('./quotes-screen.tsx') },
  {
    path: '/:context/create-quote/:id/:opp_id?/:ref',
    permission: 'create_quote',
    load: () => import('./create-screen.tsx'),
  },
  { path: '/:context/compare-quotes/:id/:ref', permission: 'see_quotes', load: () => import('./compare-screen.tsx') },
  { path: '/:context/configure-sh-hw/:id/:ref', permission: 'see_quotes', load: () => import('./shipping-screen.tsx') },
  { path: '/:context/quote-summary/:id/:ref', permission: 'see_quotes', load: () => import('./summary-screen.tsx') },
  { path: '/:context/view-quote/:id/:ref', permission: 'see_quotes', load: () => import('./summary-screen.tsx') },
];
