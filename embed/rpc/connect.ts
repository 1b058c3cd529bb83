import { RPC } from 'postmessage-rpc';

const SERVICE_ID = 'headroom';

/** One end of the channel between a page and its frame. It accepts messages only from the given window and origin. */
export function connect(other: Window, origin: string): RPC {
  function readMessages(hear: (event: MessageEvent) => void): () => void {
    function listener(event: MessageEvent): void {
      if (event.source === other && typeof event.data === 'string' && event.data.startsWith('{')) hear(event);
    }
    addEventListener('message', listener);
    return () => removeEventListener('message', listener);
  }
  return new RPC({ target: other, origin, serviceId: SERVICE_ID, receiver: { readMessages } });
}
