import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const configTransferRoutes: ScreenRoute[] = [
  {
    path: '/admin/promote-configuration',
    permission: 'transfer_configuration',
    load: () => import('./promote-screen.tsx'),
  },
];
