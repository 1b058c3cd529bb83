import type { ScreenRoute } from '../../foundation/host/screen-route.ts';

export const identityRoutes: ScreenRoute[] = [
  { path: '/', permission: 'public', load: () => import('./sign-in/login-screen.tsx') },
  { path: '/login', permission: 'public', load: () => import('./sign-in/login-screen.tsx') },
  { path: '/forgot', permission: 'public', load: () => import('./sign-in/forgot-screen.tsx') },
  { path: '/reset-password', permission: 'public', load: () => import('./sign-in/reset-password-screen.tsx') },
  { path: '/profile', permission: 'public', load: () => import('./sign-in/google-profile-screen.tsx') },
  { path: '/no-menus', permission: 'signed_in', load: () => import('./sign-in/no-menus-screen.tsx') },
  { path: '/:context/users/:ref', permission: 'manage_users', load: () => import('./users/users-screen.tsx') },
  {
    path: '/:context/company-sign-in',
    permission: 'manage_settings',
    load: () => import('./providers/providers-screen.tsx'),
  },
  {
    path: '/:context/group-roles',
    permission: 'manage_users',
    load: () => import('./providers/group-roles-screen.tsx'),
  },
  {
    path: '/:context/user-detail/:email/:ref',
    permission: 'manage_users',
    load: () => import('./users/user-screen.tsx'),
  },
  {
    path: '/:context/user-profile/:ref/:tab_context?',
    permission: 'signed_in',
    load: () => import('./profile/profile-screen.tsx'),
  },
];
