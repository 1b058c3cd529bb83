/** What the server writes into the page for the bundle to start from. */
export interface Boot {
  host: 'standalone';
  /** Lets the bundle add styles under the page's content security policy. */
  nonce: string;
}
