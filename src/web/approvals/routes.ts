import type { ScreenRoute } from '../shell/screen-route.ts';

export const approvalsRoutes: ScreenRoute[] = [
  {
    path: '/:context/grid/quote-approvals/:opp_id?/:ref',
    permission: 'see_internal_details',
    load: () => import('./queue-screen.tsx'),
  },
  {
    path: '/:context/approve-quote/:id/:ref',
    permission: 'see_internal_details',
    load: () => import('./decision-screen.tsx'),
  },
];
