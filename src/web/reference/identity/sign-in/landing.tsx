import { type ReactNode, useEffect, useState } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { isLocalPath, landingPath } from '../../../../core/reference/identity/landing.ts';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { readStored, writeStored } from '../../../foundation/host/storage.ts';
import { useSession } from '../../../foundation/session/session.ts';

/** A page of the server's, outside the bundle's routes, that asked for the sign-in. */
export function useReturnTo(): string | null {
  const path = useSearchParams()[0].get('return_to');
  return path && isLocalPath(path) ? path : null;
}

/** Sends a signed-in user on: back to where they were, or to the start of their work. */
export function Landing(): ReactNode {
  const { user, menus } = useSession();
  const origin = useLocation().state as string | null;
  const returnTo = useReturnTo();
  const [previous] = useState(() => origin ?? readStored('sessionStorage', 'previous-hash'));
  useEffect(() => {
    writeStored('sessionStorage', 'previous-hash', null);
    if (returnTo) location.replace(returnTo);
  }, [returnTo]);
  return returnTo ? <Loading fullScreen /> : <Navigate to={landingPath(user, menus, previous)} replace />;
}
