import { BrowserRouter } from 'react-router-dom';
import type { Host } from '../src/web/shell/host.ts';
import { RedirectToLogin } from '../src/web/shell/redirect-to-login.tsx';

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
