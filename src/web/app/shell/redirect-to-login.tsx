import { type ReactNode, useEffect } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { writeStored } from '../../foundation/host/storage.ts';

export function RedirectToLogin(): ReactNode {
  const { pathname, search, hash } = useLocation();
  const origin = pathname + search + hash;
  // The router's state works where storage is blocked, and storage survives the redirect to Google.
  useEffect(() => writeStored('sessionStorage', 'previous-hash', origin), [origin]);
  return <Navigate to="/login" replace state={origin} />;
}
