import { type Capability, can } from './capabilities.ts';
import type { MenuItem } from './menus.ts';
import type { Actor } from './user.ts';

type User = Pick<Actor, 'capabilities' | 'is_approver'>;

const SIGN_IN_PAGES = /^\/(login|forgot|reset-password|profile|no-menus)?\/?([?#]|$)/;
const GUARDED_PAGES: [RegExp, Capability][] = [
  [/^\/[^/]+\/grid\/quotes\//, 'see_quotes'],
  [/^\/[^/]+\/create-quote\//, 'create_quote'],
];

/** A path of this site. A browser would read `//host` or `/\host` as another site, and drops tabs and line breaks. */
export function isLocalPath(path: string): boolean {
  return /^\/(?!\/)[^\\\s]*$/.test(path);
}

function mayReturnTo(user: User, path: string): boolean {
  if (!isLocalPath(path) || SIGN_IN_PAGES.test(path)) return false;
  return GUARDED_PAGES.every(([pattern, capability]) => !pattern.test(path) || can(user, capability));
}

/** Where the user goes after signing in: back to where they were, or to the start of their work. */
export function landingPath(user: User, menus: readonly MenuItem[], previous?: string | null): string {
  if (previous && mayReturnTo(user, previous)) return previous;
  const first = menus.find(({ tier }) => tier === 1);
  if (!first) return '/no-menus';
  const entries = menus.filter(({ parent_id }) => parent_id === first.id);
  const approvals = entries.find(({ id }) => id === 'CPQ_QUOTE_APPROVALS');
  if (approvals && (user.is_approver || !can(user, 'see_quotes'))) return approvals.link;
  return entries.find(({ is_default }) => is_default)?.link ?? first.link;
}
