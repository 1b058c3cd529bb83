import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const cpqImportRoutes: ScreenRoute[] = [
  { path: '/:context/cpq-import', permission: 'import_cpq', load: () => import('./imports-screen.tsx') },
  { path: '/:context/cpq-import/:id', permission: 'import_cpq', load: () => import('./import-screen.tsx') },
];
