import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const documentsRoutes: ScreenRoute[] = [
  { path: '/offer', permission: 'public', load: () => import('./offer-screen.tsx') },
  {
    path: '/policy/document-templates',
    permission: 'manage_terms',
    load: () => import('./templates/templates-screen.tsx'),
  },
  {
    path: '/policy/document-templates/:id',
    permission: 'manage_terms',
    load: () => import('./templates/template-screen.tsx'),
  },
];
