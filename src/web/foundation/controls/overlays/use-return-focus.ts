import { useEffect, useState } from 'react';

function returnFocus(opener: Element | null): void {
  if (document.activeElement !== document.body) return;
  if (opener instanceof HTMLElement) opener.focus();
  const main = document.querySelector('main');
  if (document.activeElement !== document.body || !main) return;
  // The opener has gone. Until something takes the focus, Fluent keeps the page hidden from screen readers.
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}

/** Gives the focus back to whatever had it when an overlay opened. */
export function useReturnFocus(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(() => () => void requestAnimationFrame(() => returnFocus(opener)), [opener]);
}
