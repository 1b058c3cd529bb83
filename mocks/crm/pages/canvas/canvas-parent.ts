interface CanvasMessage {
  seq: number;
  targetModule?: string;
  body: { type: string; size?: { height?: string } };
}

/**
 * Salesforce's side of the Canvas SDK, which runs in the middle frame. As in Lightning, a published event goes no
 * further. It is sent to the browser as text, so it may use nothing from outside itself.
 */
export function actAsCanvasParent(): void {
  const frame = document.querySelector('iframe');
  const form = document.querySelector('form');
  if (!frame || !form) return;
  const appOrigin = new URL(form.action).origin;

  function answerSdk({ source, origin, data }: MessageEvent<unknown>): void {
    if (!form || source !== frame?.contentWindow || origin !== appOrigin || typeof data !== 'string') return;
    const { seq, targetModule, body } = JSON.parse(data) as CanvasMessage;
    if (targetModule !== 'Canvas') return;
    if (body.type === 'resize' && body.size?.height) parent.postMessage({ height: body.size.height }, '*');
    if (body.type === 'repost') form.submit();
    if (body.type === 'refresh') {
      const payload = { response: new FormData(form).get('signed_request') };
      const reply = { type: 'callback', seq, status: 200, payload, targetModule };
      frame.contentWindow?.postMessage(JSON.stringify(reply), appOrigin);
    }
  }
  if (form.dataset.sdk === 'answered') addEventListener('message', answerSdk);
  form.submit();
}
