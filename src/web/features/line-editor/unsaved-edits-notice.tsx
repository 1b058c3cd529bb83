import { Button } from '@fluentui/react-components';
import { type ReactNode, useCallback, useEffect, useMemo } from 'react';
import { patchWithConsequences } from '../../../core/features/line-editor/consequences.ts';
import { type Collision, commandsFor, differencesFrom } from '../../../core/features/line-editor/merging/merge.ts';
import { editQuote } from '../../../core/features/line-editor/operations.ts';
import { commandsOf, draftOf, isEmpty, type Patch } from '../../../core/features/line-editor/patch.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { moveQuote, type QuoteDetail } from '../../../core/quote/operations.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { refresh } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { usePendingEdits } from '../../quote/pending-edits.ts';
import { sideInWords, subjectOf } from './dialogs/collision-words.ts';
import { dropEditsSetAside, editorName, unsavedEditors, useEditsSetAside } from './state/unsaved-edits.ts';

function Notice({ detail, patch }: { detail: QuoteDetail; patch: Patch }): ReactNode {
  const { id, version, status_id, fields } = detail.quote;
  const isEditable = mayEdit(useSession().user, detail.quote);
  const draft = useMemo(() => draftOf({ fields, lines: detail.lines }), [fields, detail.lines]);
  const changes = useMemo(
    () => differencesFrom(draft, patch, productsBySku(detail.basis)),
    [draft, patch, detail.basis],
  );
  const isStored = changes.length === 0;
  // They were saved after all, and only the answer was lost.
  useEffect(() => {
    if (isStored) dropEditsSetAside(id);
  }, [isStored, id]);
  usePendingEdits(
    useCallback(async () => {
      if (isEditable) throw new AppError('CONFLICT', 'Apply or drop your unsaved changes first.');
      return version;
    }, [isEditable, version]),
  );

  const apply = useAction(
    async () => {
      const commands = commandsOf(patchWithConsequences(draft, commandsFor(changes), productsBySku(detail.basis)));
      const seen =
        status_id === 'INCOMPLETE' ? { version } : await call(moveQuote, { id, version, action: 'go_to_products' });
      await call(editQuote, { id, version: seen.version, key: crypto.randomUUID(), commands }).finally(() => refresh());
      dropEditsSetAside(id);
    },
    { success: 'Your changes are applied.', refreshes: false },
  );

  if (isStored) return null;
  const advice = !isEditable
    ? 'The quote cannot be edited now. They are kept until it is a draft that you can edit again.'
    : status_id === 'INCOMPLETE'
      ? 'Apply them to the quote as it is now, or drop them.'
      : 'The quote has moved to a later step. Applying them takes it back to the products step.';
  return (
    <Card
      title={`${countOf(changes.length, 'change of yours was', 'changes of yours were')} not saved`}
      description={advice}
      actions={
        <>
          <Button onClick={() => dropEditsSetAside(id)}>Drop them</Button>
          {isEditable && (
            <Button disabledFocusable={apply.isPending} onClick={() => apply.run()}>
              Apply them
            </Button>
          )}
        </>
      }
    >
      <DataTable<Collision>
        label="Unsaved changes"
        columns={[
          { id: 'subject', header: 'What', cell: subjectOf },
          { id: 'mine', header: 'Yours', cell: (change) => sideInWords(change, 'mine') },
          { id: 'theirs', header: 'On the quote', cell: (change) => sideInWords(change, 'theirs') },
        ]}
        rows={changes}
        rowKey={({ line, name }) => `${line?.id} ${name}`}
        empty={null}
        pageSize={8}
      />
    </Card>
  );
}

/** Edits of the lines that never reached the server. A draft does not go on until they are applied or dropped. */
export function UnsavedEditsNotice({ detail }: { detail: QuoteDetail }): ReactNode {
  const { id, status_id } = detail.quote;
  const name = editorName(useSession().user.id, id);
  const patch = useEditsSetAside(id);
  useEffect(() => {
    if (status_id !== 'INCOMPLETE') unsavedEditors.get(name)?.setAside();
  }, [name, status_id]);
  return !isEmpty(patch) && <Notice detail={detail} patch={patch} />;
}
