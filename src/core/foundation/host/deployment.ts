export const ENVIRONMENT_NAMES = ['local', 'qa1', 'qa2', 'uat', 'production'] as const;

/** What the page's host selects. The server writes it into the page. */
export interface Deployment {
  name: (typeof ENVIRONMENT_NAMES)[number];
  /** The server's base address. Empty means the page's own origin. */
  endpoint: string;
  offers_google: boolean;
}

/** Names the user that a page was drawn for, so that it never acts as one who signed in later in another tab. */
export const EXPECTED_USER_HEADER = 'x-headroom-user';
