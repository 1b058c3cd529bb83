import { useCallback, useEffect, useRef, useState } from 'react';
import { AppError, messageOf } from '../../../core/foundation/api/errors.ts';
import { getQuote, type QuoteDetail, saveShipments } from '../../../core/quote/operations.ts';
import type { Shipment } from '../../../core/quote/shipping.ts';
import { call } from '../../foundation/api/client.ts';
import { refresh } from '../../foundation/api/use-query.ts';
import { useUnsavedWork } from '../../foundation/host/unsaved-work.ts';
import { usePendingEdits } from '../pending-edits.ts';

const PAUSE_MS = 600;
const RETRY_MS = 5000;

interface ShipmentEditor {
  shipments: Shipment[];
  change: (shipments: Shipment[]) => void;
  isSaved: boolean;
  failure: AppError | undefined;
  /** After someone else's change: save these details over theirs, or drop these. */
  keepMine: () => void;
  takeTheirs: () => void;
}

/** The shipments as the user is editing them. They save by themselves, at the version on which the editing began. */
export function useShipments({ quote, shipments: stored }: QuoteDetail): ShipmentEditor {
  const [draft, setDraft] = useState<Shipment[]>();
  const [failure, setFailure] = useState<AppError>();
  const unsaved = useRef<Shipment[]>(undefined);
  const version = useRef(0);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const flush = useCallback(async () => {
    async function save(): Promise<void> {
      const shipments = unsaved.current;
      if (!shipments) return;
      try {
        version.current = (await call(saveShipments, { id: quote.id, version: version.current, shipments })).version;
        setFailure(undefined);
      } catch (error) {
        setFailure(error instanceof AppError ? error : new AppError('INTERNAL', messageOf(error)));
        throw error;
      } finally {
        await refresh(getQuote);
      }
      if (unsaved.current !== shipments) return;
      unsaved.current = undefined;
      setDraft(undefined);
    }
    queue.current = queue.current.then(save, save);
    await queue.current;
    return version.current;
  }, [quote.id]);

  // The failure is on the screen.
  const flushQuietly = useCallback(() => void flush().catch(() => undefined), [flush]);
  const retried = failure?.code === 'UNAVAILABLE' ? failure : undefined;
  useEffect(() => {
    const timer = draft && setTimeout(flushQuietly, retried ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, retried, flushQuietly]);
  useEffect(() => flushQuietly, [flushQuietly]);
  usePendingEdits(flush);
  useUnsavedWork(draft !== undefined);

  return {
    shipments: draft ?? stored,
    isSaved: draft === undefined,
    failure,
    change(shipments) {
      if (!unsaved.current) version.current = Math.max(version.current, quote.version);
      unsaved.current = shipments;
      setDraft(shipments);
    },
    keepMine() {
      version.current = quote.version;
      flushQuietly();
    },
    takeTheirs() {
      unsaved.current = undefined;
      setDraft(undefined);
      setFailure(undefined);
    },
  };
}
