import { useEffect, useState } from 'react';

function returnFocus(opener: Element | null): void {
  if (document.activeElement !== document.body) return;
  if (opener instanceof HTMLElement) opener.focus();
  const stillOpen = [...document.querySelectorAll<HTMLElement>('[role=dialog][aria-modal=true]')].at(-1);
  const front = stillOpen ?? document.querySelector('main');
  if (document.activeElement !== document.body || !front) return;
  // The element that opened the overlay no longer exists. Fluent hides the page or a dialog from screen readers while
  // it lacks the focus.
  front.tabIndex = -1;
  front.focus({ preventScroll: true });
}

/** Gives the focus back to whatever had it when an overlay opened. */
export function useReturnFocus(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(() => () => void requestAnimationFrame(() => returnFocus(opener)), [opener]);
}
