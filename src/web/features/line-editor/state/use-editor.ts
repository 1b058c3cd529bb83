import { useEffect, useState } from 'react';
import { subscribe } from 'valtio';
import { EMPTY_PATCH } from '../../../../core/features/line-editor/patch.ts';
import { getQuote, type QuoteDetail } from '../../../../core/quote/operations.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import { holdUnsavedWork } from '../../../foundation/host/unsaved-work.ts';
import { useSession } from '../../../foundation/session/session.ts';
import { usePendingEdits } from '../../../quote/pending-edits.ts';
import { noteOwnVersion } from '../../../quote/use-follow-quote.ts';
import { createEditor, type Editor } from './editor.ts';
import { type Backup, editorName, openBackup, unsavedEditors } from './unsaved-edits.ts';

/** The backup is written only when a save is failing or the page is unloading, so that it does not slow typing. */
function keepWhileUnsaved(name: string, editor: Editor, backup: Backup): void {
  const backUp = (): void => backup.write(editor.unsaved());
  let release: (() => void) | undefined;
  subscribe(editor.state, () => {
    const { save, dispute } = editor.state;
    if (save.status === 'saved' && !dispute) {
      unsavedEditors.delete(name);
      backup.write(EMPTY_PATCH);
      removeEventListener('pagehide', backUp);
      release?.();
      release = undefined;
    } else {
      unsavedEditors.set(name, editor);
      if (save.status !== 'saving') backUp();
      addEventListener('pagehide', backUp);
      release ??= holdUnsavedWork();
    }
  });
}

/** The editor of a quote inside a `QuoteScreen`, whose actions then wait for its saves. */
export function useEditor(detail: QuoteDetail): Editor {
  const { user } = useSession();
  const { id, number } = detail.quote;
  const { mutate } = useQuery(getQuote, { id }, { revalidateOnMount: false });
  const [editor] = useState(() => {
    const name = editorName(user.id, id);
    const kept = unsavedEditors.get(name);
    if (kept) return kept;
    const backup = openBackup(id);
    const created = createEditor(detail, can(user, 'see_internal_details'), {
      call,
      publish: (fresh) => void mutate(fresh, { revalidate: false }),
      onSaved: (version) => noteOwnVersion(id, version),
      onSetAside: backup.setAside,
    });
    keepWhileUnsaved(name, created, backup);
    return created;
  });
  usePendingEdits(editor.flush);
  useEffect(() => editor.takeIn(detail), [editor, detail]);

  useEffect(() => {
    // A failed save shows in the editor.
    const save = (): void => void editor.flush().catch(() => undefined);
    const listening = new AbortController();
    addEventListener('online', save, listening);
    document.addEventListener('visibilitychange', save, listening);
    save();
    return () => {
      listening.abort();
      editor
        .flush()
        .catch(() => notifyError(`Your last changes to ${number} are not saved yet. Open it again to see why.`));
    };
  }, [editor, number]);
  return editor;
}
