// The script that another site imports from /embed/connector.js to show Headroom in one of its pages.
import type { FrameContext } from '../../src/core/features/crm/frame.ts';
import { within } from '../within.ts';
import { connect } from './connect.ts';

const NO_ANSWER = 'Headroom did not answer. Check that this site is among its EMBED_ORIGINS.';

export interface MountedHeadroom {
  /** Moves the frame to another opportunity or quote. The user stays signed in. */
  show(context: FrameContext): Promise<void>;
  unmount(): void;
}

/** Adds the frame to the container. `onChange` is called when Headroom has written to the opportunity. */
export async function mountHeadroom(
  container: Element,
  { onChange, ...initial }: FrameContext & { onChange?: () => void } = {},
): Promise<MountedHeadroom> {
  const { origin } = new URL(import.meta.url);
  const frame = document.createElement('iframe');
  Object.assign(frame, { title: 'Headroom', allow: 'clipboard-write; fullscreen' });
  Object.assign(frame.style, { display: 'block', width: '100%', height: '560px', border: '0' });
  frame.src = `${origin}/embed?origin=${encodeURIComponent(location.origin)}`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  container.append(frame);
  await within(loaded, NO_ANSWER);
  if (!frame.contentWindow) throw new Error('The container must be in the document.');

  let context = initial;
  const rpc = connect(frame.contentWindow, origin)
    .expose('getContext', () => context)
    .expose<{ height: number }>('resize', ({ height }) => (frame.style.height = `${height}px`))
    .expose('changed', () => onChange?.());
  await within(rpc.isReady, NO_ANSWER);
  return {
    async show(next) {
      context = next;
      await within(rpc.call('show', next), NO_ANSWER);
    },
    unmount() {
      rpc.destroy();
      frame.remove();
    },
  };
}
