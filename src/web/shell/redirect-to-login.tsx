import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';

export function RedirectToLogin(): ReactNode {
  const { pathname, search } = useLocation();
  return <Navigate to="/login" replace state={pathname + search} />;
}
