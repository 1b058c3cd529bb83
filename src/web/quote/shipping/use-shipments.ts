import { useCallback, useEffect, useRef, useState } from 'react';
import { AppError, type FieldErrors, isUnanswered, messageOf } from '../../../core/foundation/api/errors.ts';
import { getQuote, type QuoteDetail } from '../../../core/quote/operations.ts';
import { BY_SHIPPING_FIELD, isShippingSaved, planShipping } from '../../../core/quote/shipping-edit.ts';
import { fitShipments, type Shipment } from '../../../core/quote/shipping.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { keepDraft, readDraft, useKeptDraft } from '../../foundation/controls/editing/kept-drafts.ts';
import { type Edits, useEdits } from '../../foundation/controls/editing/use-edits.ts';
import { notifyError } from '../../foundation/host/notices.ts';
import { useUnsavedWork } from '../../foundation/host/unsaved-work.ts';
import { usePendingEdits } from '../pending-edits.ts';
import { saveShipping, shippingDraftName, type ShippingEdit, type ShippingOutcome } from './save-shipping.ts';

const PAUSE_MS = 600;
const RETRY_MS = 5000;

interface ShipmentEditor extends Pick<Edits<Shipment[]>, 'conflicts' | 'choose' | 'discard'> {
  shipments: Shipment[];
  change: (shipments: Shipment[]) => void;
  status: 'Saved' | 'Saving' | 'Not saved';
  /** By paths such as `0.contact_email`. They appear after a pause in typing. */
  errors: FieldErrors;
  /** Why nothing could be saved. */
  failure: string | undefined;
}

/** Drops the draft once all of it is stored, and refuses otherwise. */
function finishDraft({ detail, refused }: ShippingOutcome): void {
  const name = shippingDraftName(detail.quote.id);
  const draft = readDraft<ShippingEdit>(name);
  if (draft && !isShippingSaved(planShipping(draft, detail.shipments, refused), detail.shipments)) {
    throw new AppError('VALIDATION', 'Some shipping details are not saved. Please correct the marked fields.');
  }
  keepDraft(name, undefined);
}

/** The shipments as the user is editing them. Each field saves by itself as soon as it is valid. */
export function useShipments(detail: QuoteDetail): ShipmentEditor {
  const { quote, shipments: stored } = detail;
  const name = shippingDraftName(quote.id);
  const { value, conflicts, choose, discard, change } = useEdits(stored, { keepAs: name, split: BY_SHIPPING_FIELD });
  const draft = useKeptDraft<ShippingEdit>(name);
  const { mutate } = useQuery(getQuote, { id: quote.id }, { revalidateOnMount: false });
  const [last, setLast] = useState<{ errors: FieldErrors; failure?: unknown }>({ errors: {} });
  const latest = useRef(detail);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => void (latest.current = detail), [detail]);

  const save = useCallback(() => {
    async function run(): Promise<ShippingOutcome> {
      try {
        const outcome = await saveShipping(latest.current, (fresh) => mutate(fresh, { revalidate: false }));
        latest.current = outcome.detail;
        const left = readDraft<ShippingEdit>(name);
        setLast({ errors: left ? planShipping(left, outcome.detail.shipments, outcome.refused).errors : {} });
        return outcome;
      } catch (failure) {
        setLast({ errors: {}, failure });
        throw failure;
      }
    }
    return (queue.current = queue.current.then(run, run));
  }, [mutate, name]);

  const flush = useCallback(async () => {
    const outcome = await save();
    finishDraft(outcome);
    return outcome.detail.quote.version;
  }, [save]);
  usePendingEdits(flush);

  const isSaved = !draft || isShippingSaved(planShipping(draft, stored, last.errors), stored);
  const unsaved = isSaved ? undefined : JSON.stringify([value, conflicts.length, quote.is_locked]);
  const retried = isUnanswered(last.failure) ? last : undefined;
  useEffect(() => {
    // A failure is shown on the screen.
    const timer = unsaved && setTimeout(() => void save().catch(() => undefined), retried ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unsaved, retried, save]);
  useEffect(() => {
    const warning = `Some shipping details of ${quote.number} are not saved. They are kept for when you open it again.`;
    return () => void flush().catch(() => notifyError(warning));
  }, [flush, quote.number]);
  useUnsavedWork(!isSaved);

  const failure = isSaved || last.failure === undefined ? undefined : messageOf(last.failure);
  const errors = isSaved ? {} : last.errors;
  const isStuck = failure !== undefined || conflicts.length + Object.keys(errors).length > 0;
  return {
    shipments: value,
    status: isSaved ? 'Saved' : isStuck ? 'Not saved' : 'Saving',
    errors,
    failure,
    conflicts,
    choose,
    discard,
    change(shipments) {
      setLast((current) => ({ ...current, errors: {} }));
      change(() => fitShipments({ ...detail, fields: quote.fields }, shipments));
    },
  };
}
