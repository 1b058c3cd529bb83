import { type ReactNode, useEffect } from 'react';
import { FRAME_TOKEN_MESSAGE, startFrameSession } from '../../../core/features/crm/frame.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';

/** The pop-up of an embedded frame. Only a window of our own origin can receive the token, and it closes this one. */
export default function FrameSignInScreen(): ReactNode {
  const opener = window.opener as Window | null;
  const session = useQuery(startFrameSession, opener && {});
  const token = session.data?.token;
  useEffect(() => {
    if (token) opener?.postMessage({ type: FRAME_TOKEN_MESSAGE, token }, location.origin);
  }, [opener, token]);
  // An identity provider's pages may cut a pop-up off from its opener.
  const advice = <p>Close this window. If the page behind it still asks, press Sign in there once more.</p>;
  return <Page title="You are signed in">{opener ? <Loadable query={session}>{() => advice}</Loadable> : advice}</Page>;
}
