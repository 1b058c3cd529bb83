import { useContext, useEffect, useRef, useState } from 'react';
import { setChange } from '../../../../core/features/contracts/changes/operations.ts';
import { AppError, hasCode, messageOf } from '../../../../core/foundation/api/errors.ts';
import type { ContractChange, Reconfiguration, Wanted } from '../../../../core/quote/changes/contract-change.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import { holdUnsavedWork } from '../../../foundation/host/unsaved-work.ts';
import { PendingEdits, usePendingEdits } from '../../../quote/pending-edits.ts';

const SAVE_DELAY_MS = 500;

/** What has been typed and not saved yet. */
interface Typed {
  effective_date?: string;
  months?: number;
  reconfigured?: Reconfiguration[];
  /** By SKU. */
  quantities?: Record<string, Wanted['quantities']>;
  /** By SKU. */
  keepsSteps?: Record<string, boolean>;
}

export interface ChangeEdits {
  typed: Typed;
  problem: string | undefined;
  edit: (typed: Typed) => void;
  /** Works the change out again, even if nothing has been typed. */
  saveNow: () => void;
}

/** What is wanted once the typed values are saved. */
export function wantedAfter({ wanted }: ContractChange, typed: Typed): Wanted[] {
  const saved = new Map(wanted.map((row) => [row.sku, row]));
  const bySku = { ...Object.fromEntries(wanted.map(({ sku, quantities }) => [sku, quantities])), ...typed.quantities };
  return Object.entries(bySku).flatMap(([sku, quantities]) => {
    const keeps_steps = typed.keepsSteps?.[sku] ?? saved.get(sku)?.keeps_steps;
    return quantities.some((quantity) => quantity !== null) ? { sku, quantities, keeps_steps } : [];
  });
}

function checkNoneNegative(wanted: readonly Wanted[]): void {
  const negative = wanted.find(({ quantities }) => quantities.some((quantity) => (quantity ?? 0) < 0));
  if (negative)
    throw new AppError(
      'VALIDATION',
      `For ${negative.sku}, enter how many the customer should own in all: zero or more.`,
    );
}

/** Saves what the seller types about a change once they pause, after the line editor's edits and before any action. */
export function useChangeEdits(quote: Quote, change: ContractChange): ChangeEdits {
  const flushes = useContext(PendingEdits);
  const [typed, setTyped] = useState<Typed>();
  const [problem, setProblem] = useState<string>();
  const seen = useRef({ version: quote.version, change });
  useEffect(() => {
    seen.current = { version: Math.max(seen.current.version, quote.version), change };
  }, [quote.version, change]);

  const [saver] = useState(() => {
    let waiting: Typed | undefined;
    let last: Promise<unknown> = Promise.resolve();

    async function send(): Promise<number> {
      const sent = waiting;
      if (!sent) return seen.current.version;
      const others = await Promise.all([...flushes].flatMap((each) => (each === flush ? [] : each())));
      const { effective_date, months, reconfigured } = sent;
      const wanted = wantedAfter(seen.current.change, sent);
      try {
        checkNoneNegative(wanted);
        const version = Math.max(seen.current.version, ...others);
        seen.current.version = (
          await call(setChange, { id: quote.id, version, wanted, effective_date, months, reconfigured })
        ).version;
      } catch (error) {
        setProblem(messageOf(error));
        if (hasCode(error, 'STALE')) await refresh();
        throw error;
      }
      await refresh();
      setProblem(undefined);
      if (waiting === sent) setTyped((waiting = undefined));
      return seen.current.version;
    }

    function flush(): Promise<number> {
      const next = last.then(send, send);
      last = next;
      return next;
    }

    function edit(more: Typed): void {
      waiting = {
        ...waiting,
        ...more,
        quantities: { ...waiting?.quantities, ...more.quantities },
        keepsSteps: { ...waiting?.keepsSteps, ...more.keepsSteps },
      };
      setTyped(waiting);
    }
    return { flush, edit };
  });

  usePendingEdits(saver.flush);
  useEffect(() => () => void saver.flush().catch(notifyError), [saver]);
  useEffect(() => {
    if (!typed) return undefined;
    // A failed save shows as the problem.
    const timer = setTimeout(() => void saver.flush().catch(() => undefined), SAVE_DELAY_MS);
    const release = holdUnsavedWork();
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [typed, saver]);

  return { typed: typed ?? {}, problem, edit: saver.edit, saveNow: () => saver.edit({}) };
}
