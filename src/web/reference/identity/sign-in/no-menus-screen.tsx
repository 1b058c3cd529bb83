import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { landingPath } from '../../../../core/reference/identity/landing.ts';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { useSession } from '../../../foundation/session/session.ts';

export default function NoMenusScreen(): ReactNode {
  const { user, menus } = useSession();
  if (menus.length > 0) return <Navigate to={landingPath(user, menus)} replace />;
  return (
    <EmptyState isPage title="You have no menus yet">
      You are signed in as {user.email}, but none of your roles opens a part of Headroom. Ask a user admin for a role;
      this page moves on once you have one.
    </EmptyState>
  );
}
