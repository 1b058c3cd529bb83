import { useEffect } from 'react';
import { proxy } from 'valtio';

/** How many screens hold edits that the server has not stored. Nothing reloads by itself while there are any. */
export const unsavedWork = proxy({ count: 0 });

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (unsavedWork.count > 0) event.preventDefault();
}

/** Counts as unsaved work until the function that it gives is called, once. */
export function holdUnsavedWork(): () => void {
  addEventListener('beforeunload', askBeforeLeaving);
  unsavedWork.count += 1;
  return () => {
    unsavedWork.count -= 1;
  };
}

/** How many dialogs and panels hold unsaved input. A screen does not give way to another while there are any. */
export const openForms = proxy({ count: 0 });

export function holdOpenForm(): () => void {
  const release = holdUnsavedWork();
  openForms.count += 1;
  return () => {
    release();
    openForms.count -= 1;
  };
}

export function useUnsavedWork(isUnsaved: boolean): void {
  useEffect(() => (isUnsaved ? holdUnsavedWork() : undefined), [isUnsaved]);
}

/** Reloads the page after the signed-in user has changed, when unsaved work can no longer be saved. */
export function leaveFor(path: string): void {
  removeEventListener('beforeunload', askBeforeLeaving);
  location.assign(path);
}
