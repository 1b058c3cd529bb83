interface CanvasMessage {
  seq: number;
  targetModule?: string;
  body: { type: string; size?: { height?: string }; event?: { name: string } };
}

/**
 * Salesforce's side of the Canvas SDK, with the Aura wrapper's refresh. It is sent to the browser as text, so it may
 * use nothing from outside itself.
 */
export function actAsCanvasParent(): void {
  const frame = document.querySelector('iframe');
  const form = document.querySelector<HTMLFormElement>('#launch');
  if (!frame || !form) return;
  const appOrigin = new URL(form.action).origin;

  async function refreshRecord(): Promise<void> {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html');
    for (const part of document.querySelectorAll('[data-refreshes]'))
      part.replaceWith(page.getElementById(part.id) ?? '');
  }

  addEventListener('message', ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== frame.contentWindow || origin !== appOrigin || typeof data !== 'string') return;
    const { seq, targetModule, body } = JSON.parse(data) as CanvasMessage;
    if (targetModule !== 'Canvas') return;
    if (body.type === 'resize' && body.size?.height) frame.style.height = body.size.height;
    if (body.type === 'publish' && body.event?.name === 'headroom.changed') void refreshRecord();
    if (body.type === 'repost') form.submit();
    if (body.type === 'refresh') {
      const payload = { response: new FormData(form).get('signed_request') };
      const reply = { type: 'callback', seq, status: 200, payload, targetModule };
      frame.contentWindow?.postMessage(JSON.stringify(reply), appOrigin);
    }
  });
  form.submit();
}
