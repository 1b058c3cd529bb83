import type { ReactNode } from 'react';
import type { ContractChange } from '../../../core/quote/changes/contract-change.ts';
import { getQuote, type QuoteDetail } from '../../../core/quote/operations.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import ChangeEffect from '../../features/contracts/changes/change-effect.tsx';
import { ChangeForm } from '../../features/contracts/changes/change-form.tsx';
import { raiseOwned } from '../../features/contracts/changes/raise-owned.ts';
import { useChangeEdits } from '../../features/contracts/changes/use-change-edits.ts';
import { refresh } from '../../foundation/api/use-query.ts';
import { useSession } from '../../foundation/session/session.ts';
import { LineEditor } from './line-editor.tsx';

/** The first step of a quote that changes a contract or renews it early. */
export default function ChangeEditor({ detail, change }: { detail: QuoteDetail; change: ContractChange }): ReactNode {
  const { user } = useSession();
  const isEditable = mayEdit(user, detail.quote) && can(user, 'see_internal_details');
  const edits = useChangeEdits(detail.quote, change);
  return (
    <>
      {isEditable && <ChangeForm detail={detail} change={change} edits={edits} />}
      <LineEditor
        detail={detail}
        onSaved={() => void refresh(getQuote)}
        divertPicked={isEditable ? (picked) => raiseOwned(change, edits, picked) : undefined}
      />
      <ChangeEffect detail={detail} change={change} hasFigures={!isEditable} />
    </>
  );
}
