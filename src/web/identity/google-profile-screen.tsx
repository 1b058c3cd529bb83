import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { AppLink } from '../controls/app-link.tsx';
import { Muted, Row, Stack } from '../controls/layout.tsx';
import { InitialsBadge } from '../shell/initials-badge.tsx';
import { PublicCard } from '../shell/public-card.tsx';
import { Landing } from './landing.tsx';
import { sessionStore } from './session.ts';

/** Where a sign-in with Google arrives, and passes on. Opened by itself, it shows who is signed in. */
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
              {user.email} · signs in with {user.id_provider === 'Google' ? 'Google' : 'a password'}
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
