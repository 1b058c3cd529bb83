import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { InitialsBadge } from '../../../foundation/controls/feedback/initials-badge.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { PublicCard } from '../../../foundation/controls/layout/public-card.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { sessionStore } from '../../../foundation/session/session.ts';
import { Landing } from './landing.tsx';

/** Where a sign-in with a provider arrives, and passes on. Opened by itself, it shows who is signed in. */
export default function GoogleProfileScreen(): ReactNode {
  const user = useSnapshot(sessionStore).current?.user;
  const hasJustArrived = useSearchParams()[0].has('state');
  if (user && hasJustArrived) return <Landing />;
  return (
    <PublicCard title="Profile">
      {user ? (
        <Row gap="m">
          <InitialsBadge name={user.name} />
          <Stack gap="xs">
            <strong>{user.name}</strong>
            <Muted>
              {user.email} · signs in with{' '}
              {user.company_provider ?? (user.id_provider === 'Google' ? 'Google' : 'a password')}
            </Muted>
          </Stack>
        </Row>
      ) : (
        <p>Nobody is signed in.</p>
      )}
      <AppLink to="/login">{user ? 'Continue to Headroom' : 'Sign in'}</AppLink>
    </PublicCard>
  );
}
