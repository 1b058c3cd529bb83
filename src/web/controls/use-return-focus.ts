import { useEffect, useState } from 'react';

/** Gives the focus back to whatever had it when an overlay opened. */
export function useReturnFocus(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement)
        requestAnimationFrame(() => document.activeElement === document.body && opener.focus());
    },
    [opener],
  );
}
