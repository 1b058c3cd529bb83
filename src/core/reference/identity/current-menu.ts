import type { MenuItem } from './menus.ts';

/** Screens that have no menu entry, and the entry that they are reached from. The first that the user has counts. */
const ENTRY_OF_SCREEN: [RegExp, string][] = [
  [/^approve-quote/, 'CPQ_QUOTE_APPROVALS'],
  [/renewal|coterm|true-up|^account$|^import-records/, 'CPQ_RENEWALS_TRUEUPS'],
  [/quote|^configure-|^terms-condition\/./, 'CPQ_QUOTES'],
  [/^manage-terms-condition/, 'POLICY_RATES'],
  [/^user-detail/, 'ADMIN_USERS'],
];

/** A path without its context and its parameters. Only a grid's module, and whether terms are a quote's, matter. */
function screenOf(path: string): string {
  const [, , screen = '', parameter] = path.split('/');
  return parameter && ['grid', 'terms-condition'].includes(screen) ? `${screen}/${parameter}` : screen;
}

/** The second-tier entry to mark while the path is shown. */
export function currentMenuId(menus: readonly MenuItem[], path: string): string | undefined {
  const screen = screenOf(path);
  const exact = menus.find(({ tier, link }) => tier === 2 && screenOf(link) === screen);
  return (
    exact?.id ??
    ENTRY_OF_SCREEN.find(([pattern, entry]) => pattern.test(screen) && menus.some(({ id }) => id === entry))?.[1]
  );
}
