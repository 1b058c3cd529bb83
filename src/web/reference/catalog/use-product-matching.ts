import { useMemo, useState } from 'react';
import useSWR from 'swr';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import {
  type InexactProduct,
  matchProducts,
  MAX_UNMATCHED_TEXTS,
  type NamedProduct,
  rememberProductMatches,
} from '../../../core/reference/catalog/match-operations.ts';
import { type ProductCells, writtenProduct } from '../../../core/reference/catalog/product-columns.ts';
import { call } from '../../foundation/api/client.ts';
import { notifyError } from '../../foundation/host/notices.ts';
import { useCan } from '../../foundation/session/session.ts';

export const optionOf = ({ sku, name }: NamedProduct): Option => ({ value: sku, label: `${sku} ${name}` });

export interface MatchedText extends InexactProduct {
  /** What the user picked or, failing that, what is remembered. */
  chosen: Option | null;
}

export interface ProductMatching {
  /** The texts of the list that are not SKUs of the catalog. */
  texts: MatchedText[];
  /** The SKU for each of them that has one. */
  skus: ReadonlyMap<string, string>;
  isLoading: boolean;
  error: unknown;
  pick: (picks: [written: string, product: Option | null][]) => void;
  /** Null when there is nothing that this user could have remembered. */
  remembers: boolean | null;
  setRemembers: (remembers: boolean) => void;
  /** Call it once the list has been taken. A failure is reported, and does not undo the import. */
  remember: () => void;
}

/** Matches a list's products to the catalog, or to the SKUs of `among`. Both arguments must be memoized. */
export function useProductMatching(rows?: readonly { values: ProductCells }[], among?: string[]): ProductMatching {
  const mayRemember = useCan('see_internal_details');
  const [picks, setPicks] = useState<ReadonlyMap<string, Option | null>>(new Map());
  const [remembers, setRemembers] = useState(true);
  const key = useMemo(() => {
    const listed = (rows ?? []).flatMap(({ values }) => {
      const written = writtenProduct(values);
      return written ? [{ written, name: values.sku && values.product_name }] : [];
    });
    return listed.length > 0 ? { listed, among } : null;
  }, [rows, among]);
  const { data, error, isLoading, isValidating } = useSWR<InexactProduct[], unknown>(
    key,
    key && (() => call(matchProducts, key)),
    { keepPreviousData: true, revalidateOnFocus: false },
  );
  const { texts, skus } = useMemo(() => {
    const all = ((key && data) ?? []).map((text) => {
      const picked = picks.get(text.written);
      return {
        ...text,
        chosen: picked === undefined && text.remembered ? optionOf(text.remembered) : (picked ?? null),
      };
    });
    return {
      texts: all,
      skus: new Map(all.flatMap(({ written, chosen }) => (chosen ? [[written, chosen.value]] : []))),
    };
  }, [key, data, picks]);
  const confirmed = texts.flatMap(({ written, chosen, remembered }) =>
    mayRemember && chosen && !remembered ? [{ written, sku: chosen.value }] : [],
  );
  return {
    texts,
    skus,
    error,
    isLoading: isLoading || isValidating,
    pick: (picked) => setPicks((earlier) => new Map([...earlier, ...picked])),
    remembers: confirmed.length > 0 ? remembers : null,
    setRemembers,
    remember() {
      if (!remembers || confirmed.length === 0) return;
      call(rememberProductMatches, { matches: confirmed.slice(0, MAX_UNMATCHED_TEXTS) }).catch((failure: unknown) =>
        notifyError(`The list was imported, but its matches could not be remembered. ${messageOf(failure)}`),
      );
    },
  };
}
