import { FRAME_SIGN_IN_PATH, FRAME_TOKEN_MESSAGE } from '../src/core/features/crm/frame.ts';

/** Opens the site in a window of its own, where its cookie is first-party, and waits for the token that it hands back. */
export function signInThroughPopUp(): Promise<string> {
  const popUp = open(FRAME_SIGN_IN_PATH, 'headroom-sign-in', 'popup,width=520,height=720');
  if (!popUp) return Promise.reject(new Error('The sign-in window was blocked. Allow pop-ups and try again.'));
  return new Promise((resolve) => {
    addEventListener(
      'message',
      function hear({ source, origin, data }: MessageEvent<{ type?: string; token: string } | null>) {
        if (source !== popUp || origin !== location.origin || data?.type !== FRAME_TOKEN_MESSAGE) return;
        removeEventListener('message', hear);
        popUp.close();
        resolve(data.token);
      },
    );
  });
}
