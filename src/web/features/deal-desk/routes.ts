import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const dealDeskRoutes: ScreenRoute[] = [
  { path: '/:context/grid/bookings/:ref', permission: 'run_deal_desk', load: () => import('./bookings-screen.tsx') },
];
