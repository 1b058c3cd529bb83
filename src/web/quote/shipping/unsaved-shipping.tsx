import { Button } from '@fluentui/react-components';
import { type ReactNode, useCallback } from 'react';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { isSame } from '../../../core/foundation/collections/is-same.ts';
import { moveQuote, type QuoteDetail } from '../../../core/quote/operations.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { isShippingSaved, planShipping } from '../../../core/quote/shipping-edit.ts';
import type { Shipment } from '../../../core/quote/shipping.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { valueInWords } from '../../foundation/controls/editing/conflict-note.tsx';
import { keepDraft, useKeptDraft } from '../../foundation/controls/editing/kept-drafts.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { usePendingEdits } from '../pending-edits.ts';
import { shippingDraftName, type ShippingEdit } from './save-shipping.ts';

export function shipmentInWords(shipment: Shipment): string {
  return valueInWords({ ...shipment, quantities: null });
}

function Notice({ detail, typed }: { detail: QuoteDetail; typed: Shipment[] }): ReactNode {
  const { quote, shipments } = detail;
  const { id, version } = quote;
  const isEditable = mayEdit(useSession().user, quote);
  const goBack = useAction(() => call(moveQuote, { id, version, action: 'go_to_shipping' }));
  usePendingEdits(
    useCallback(async () => {
      if (isEditable) throw new AppError('CONFLICT', 'Apply or drop your unsaved shipping details first.');
      return version;
    }, [isEditable, version]),
  );
  const actions = (
    <Row>
      {isEditable && (
        <Button size="small" disabledFocusable={goBack.isPending} onClick={() => goBack.run()}>
          Go back and apply them
        </Button>
      )}
      <Button size="small" onClick={() => keepDraft(shippingDraftName(id), undefined)}>
        Drop them
      </Button>
    </Row>
  );
  return (
    <Banner intent="warning" title="Your shipping details are not saved." actions={actions}>
      {!isEditable && 'They are kept until the quote can be edited again.'}
      {typed.map(
        (shipment, index) =>
          !isSame(shipment, shipments[index]) && (
            <div key={index}>
              Ship-to {index + 1}: {shipmentInWords(shipment)}
            </div>
          ),
      )}
      {typed.length < shipments.length && <div>You removed a ship-to address.</div>}
    </Banner>
  );
}

/** Shipping details that were still unsaved when the quote moved past that step. */
export function UnsavedShipping({ detail }: { detail: QuoteDetail }): ReactNode {
  const { quote, shipments } = detail;
  const draft = useKeptDraft<ShippingEdit>(shippingDraftName(quote.id));
  const isStepAhead = quote.status_id === 'INCOMPLETE' || quote.status_id === 'SH_HW_CONFIG';
  if (!draft || isStepAhead || shipments.length === 0) return null;
  const plan = planShipping(draft, shipments);
  return !isShippingSaved(plan, shipments) && <Notice detail={detail} typed={plan.edit.mine} />;
}
