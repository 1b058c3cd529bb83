import { useEffect, useState } from 'react';
import { subscribe } from 'valtio';
import { getQuote, type QuoteDetail } from '../../../../core/quote/operations.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import { holdUnsavedWork } from '../../../foundation/host/unsaved-work.ts';
import { useSession } from '../../../foundation/session/session.ts';
import { usePendingEdits } from '../../../quote/pending-edits.ts';
import { createEditor, type Editor } from './editor.ts';

const POLL_MS = 5000;

/** Editors with unsaved work outlive their screen: they go on trying, and coming back shows the work. */
const unsaved = new Map<string, Editor>();

function keepWhileUnsaved(name: string, editor: Editor): Editor {
  let release: (() => void) | undefined;
  subscribe(editor.state, () => {
    if (editor.state.save.status === 'saved' && !editor.state.dispute) {
      unsaved.delete(name);
      release?.();
      release = undefined;
    } else {
      unsaved.set(name, editor);
      release ??= holdUnsavedWork();
    }
  });
  return editor;
}

/** The editor of a quote inside a `QuoteScreen`, whose actions then wait for its saves. */
export function useEditor(detail: QuoteDetail): Editor {
  const { user } = useSession();
  const { id, number } = detail.quote;
  const { mutate } = useQuery(getQuote, { id }, { revalidateOnMount: false });
  const [editor] = useState(() => {
    const name = `${user.id} ${id}`;
    const publish = (fresh: QuoteDetail): void => void mutate(fresh, { revalidate: false });
    return (
      unsaved.get(name) ??
      keepWhileUnsaved(name, createEditor(detail, can(user, 'see_internal_details'), { call, publish }))
    );
  });
  usePendingEdits(editor.flush);
  useEffect(() => editor.takeIn(detail), [editor, detail]);

  useEffect(() => {
    // A failed save shows in the editor, and a failed look is made up for by the next.
    const save = (): void => void editor.flush().catch(() => undefined);
    const look = (): void => void (document.hidden || editor.lookForChanges().catch(() => undefined));
    const poll = setInterval(look, POLL_MS);
    const listening = new AbortController();
    addEventListener('focus', look, listening);
    addEventListener('online', save, listening);
    document.addEventListener('visibilitychange', save, listening);
    save();
    return () => {
      clearInterval(poll);
      listening.abort();
      editor
        .flush()
        .catch(() => notifyError(`Your last changes to ${number} are not saved yet. Open it again to see why.`));
    };
  }, [editor, number]);
  return editor;
}
