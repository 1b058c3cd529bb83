import type { ScreenRoute } from '../shell/screen-route.ts';

export const identityRoutes: ScreenRoute[] = [
  { path: '/', permission: 'public', load: () => import('./login-screen.tsx') },
  { path: '/login', permission: 'public', load: () => import('./login-screen.tsx') },
];
