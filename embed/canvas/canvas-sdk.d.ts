declare module '@salesforce/canvas-js-sdk';

interface CanvasClient {
  oauthToken: string;
  instanceId: string;
  targetOrigin: string;
}

/** The part of the SDK that is used. Importing the package sets this global. */
declare const Sfdc: {
  canvas: {
    client: {
      resize(client: CanvasClient, size: { height: string }): void;
      publish(client: CanvasClient, event: { name: string; payload: object }): void;
      refreshSignedRequest(done: (answer: { status: number; payload?: { response?: string } }) => void): void;
    };
  };
};
