import type { ScreenRoute } from '../shell/screen-route.ts';

export const identityRoutes: ScreenRoute[] = [
  { path: '/', permission: 'public', load: () => import('./login-screen.tsx') },
  { path: '/login', permission: 'public', load: () => import('./login-screen.tsx') },
  { path: '/forgot', permission: 'public', load: () => import('./forgot-screen.tsx') },
  { path: '/reset-password', permission: 'public', load: () => import('./reset-password-screen.tsx') },
  { path: '/profile', permission: 'public', load: () => import('./google-profile-screen.tsx') },
  { path: '/no-menus', permission: 'signed_in', load: () => import('../shell/no-menus-screen.tsx') },
  { path: '/:context/users/:ref', permission: 'manage_users', load: () => import('./users-screen.tsx') },
  { path: '/:context/user-detail/:email/:ref', permission: 'manage_users', load: () => import('./user-screen.tsx') },
  {
    path: '/:context/user-profile/:ref/:tab_context?',
    permission: 'signed_in',
    load: () => import('./profile-screen.tsx'),
  },
];
