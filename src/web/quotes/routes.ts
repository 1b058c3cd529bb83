import type { ScreenRoute } from '../shell/screen-route.ts';

export const quotesRoutes: ScreenRoute[] = [
  { path: '/:context/grid/quotes/:opp_id?/:ref', permission: 'see_quotes', load: () => import('./quotes-screen.tsx') },
];
