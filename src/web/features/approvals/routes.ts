import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const approvalsRoutes: ScreenRoute[] = [
  {
    path: '/:context/grid/quote-approvals/:opp_id?/:ref',
    permission: 'see_internal_details',
    load: () => import('./requests/queue-screen.tsx'),
  },
  {
    path: '/:context/approve-quote/:id/:ref',
    permission: 'see_internal_details',
    load: () => import('./requests/decision-screen.tsx'),
  },
  {
    path: '/:context/manage-approval-admin/:id/:ref',
    permission: 'manage_approvals',
    load: () => import('./policy/rules-screen.tsx'),
  },
  {
    path: '/:context/manage-workflow-template/:id/:ref',
    permission: 'manage_approvals',
    load: () => import('./policy/templates-screen.tsx'),
  },
  {
    path: '/:context/ps-approval-sku/:ref',
    permission: 'manage_approvals',
    load: () => import('./policy/skus-screen.tsx'),
  },
  {
    path: '/:context/approval-workflow-simulator/:ref',
    permission: 'simulate_approvals',
    load: () => import('./simulator/simulator-screen.tsx'),
  },
];
