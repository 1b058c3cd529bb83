import { useEffect } from 'react';
import type { Editor } from './editor.ts';
import { attempt } from './line-actions.ts';

/** Whether a text box or a dialog has the focus, and so the first claim on keys and the clipboard. */
export function isFocusTaken(): boolean {
  return Boolean(document.activeElement?.closest('input:not([type=checkbox]), textarea, [role=dialog]'));
}

/** Undo works from anywhere on the page: removing the last line leaves no grid to have the focus. */
export function useUndoKeys(editor: Editor, isEditable: boolean): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (!isEditable || (key !== 'z' && key !== 'y') || isFocusTaken()) return;
      event.preventDefault();
      attempt(key === 'y' || event.shiftKey ? editor.redo : editor.undo);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [editor, isEditable]);
}
