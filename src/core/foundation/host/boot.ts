export interface CanvasLaunch {
  host: 'canvas';
  /** The session's bearer token. Salesforce's own token never reaches the browser. */
  token: string;
  opportunityId: string | null;
  startPath: string;
  /** What the SDK needs to address the page around the frame. */
  parent: { instanceId: string; targetOrigin: string };
}

/** What the server writes into the page for the bundle to start from. */
export type Boot = ({ host: 'standalone' } | { host: 'tab' } | CanvasLaunch | { host: 'rpc'; parentOrigin: string }) & {
  /** Lets the bundle add styles under the page's content security policy. */
  nonce: string;
};
