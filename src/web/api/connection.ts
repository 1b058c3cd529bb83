import { proxy } from 'valtio';

export const connection = proxy({
  /** The server's base address. Empty means the page's own origin. */
  endpoint: '',
  session_expired: false,
});
