import { BrowserRouter } from 'react-router-dom';
import { RedirectToLogin } from '../src/web/app/shell/redirect-to-login.tsx';
import type { Host } from '../src/web/foundation/host/host.ts';

export function createStandaloneHost(): Host {
  return {
    Router: BrowserRouter,
    SignedOut: RedirectToLogin,
    chrome: 'full',
    opportunityId: null,
    bearerToken: () => null,
    announceChange: () => {},
  };
}
