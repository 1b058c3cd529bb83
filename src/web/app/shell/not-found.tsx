import type { ReactNode } from 'react';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';

export function NotFound(): ReactNode {
  return (
    <EmptyState isPage title="Page not found" action={<AppLink to="/">Go to the start</AppLink>}>
      There is nothing at this address. The link may be mistyped or out of date.
    </EmptyState>
  );
}
