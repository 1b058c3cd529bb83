import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const crmRoutes: ScreenRoute[] = [
  { path: '/embed/sign-in', permission: 'signed_in', load: () => import('./frame-sign-in-screen.tsx') },
  { path: '/:context/open-quote/:id/:ref', permission: 'see_quotes', load: () => import('./open-quote-screen.tsx') },
  { path: '/:context/sfdc', permission: 'manage_settings', load: () => import('./admin/crm-admin-screen.tsx') },
];
