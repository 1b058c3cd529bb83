import type { ReactNode } from 'react';
import { AppLink } from '../controls/app-link.tsx';
import { EmptyState } from '../controls/empty-state.tsx';

export function NotFound(): ReactNode {
  return (
    <EmptyState isPage title="Page not found" action={<AppLink to="/">Go to the start</AppLink>}>
      There is nothing at this address. The link may be mistyped or out of date.
    </EmptyState>
  );
}
