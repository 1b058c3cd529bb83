// The frame's side of working in a browser tab, for a page that does not let its frame fill the screen.
import { proxy, subscribe } from 'valtio';
import { FRAME_TAB_PATH } from '../../src/core/features/crm/frame.ts';
import { host } from '../../src/web/foundation/host/host.ts';
import { unsavedWork } from '../../src/web/foundation/host/unsaved-work.ts';
import type { SessionMessage, TabMessage } from './tab-messages.ts';

const SAVE_WAIT_MS = 3000;
const CLOSED_POLL_MS = 300;

export const ownTab = proxy({ isOpen: false });
let tab: Window | null = null;
let placeInTab = '';

/** Gives an autosave that is under way the time to finish, so that the tab loads what was last typed. */
function whenSaved(): Promise<void> {
  if (unsavedWork.count === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(finish, SAVE_WAIT_MS);
    const unsubscribe = subscribe(unsavedWork, () => unsavedWork.count === 0 && finish());
    function finish(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}

async function sendSession(): Promise<void> {
  await whenSaved();
  const { bearerToken, opportunityId } = host();
  const hasUnsavedWork = unsavedWork.count > 0;
  const message: SessionMessage = { type: 'headroom.session', token: bearerToken(), opportunityId, hasUnsavedWork };
  tab?.postMessage(message, location.origin);
}

export function answerOwnTab(): void {
  addEventListener('message', ({ source, origin, data }: MessageEvent<TabMessage | null>) => {
    if (!tab || source !== tab || origin !== location.origin) return;
    if (data?.type === 'headroom.ask-session') void sendSession();
    if (data?.type === 'headroom.moved') placeInTab = data.place;
  });
}

/** Opens a route in a new tab, and returns the route that the tab showed when it was closed. Call it from a click. */
export function workInOwnTab(place: string): Promise<string> {
  const opened = open(`${FRAME_TAB_PATH}#${place}`);
  if (!opened) return Promise.reject(new Error('The new tab was blocked. Allow pop-ups and try again.'));
  tab = opened;
  placeInTab = place;
  ownTab.isOpen = true;
  return new Promise((resolve) => {
    const watch = setInterval(() => {
      if (!opened.closed) return;
      clearInterval(watch);
      tab = null;
      ownTab.isOpen = false;
      resolve(placeInTab);
    }, CLOSED_POLL_MS);
  });
}

export function showOwnTab(): void {
  tab?.focus();
}
