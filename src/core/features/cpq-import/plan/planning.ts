import { isSame } from '../../../foundation/collections/is-same.ts';
import type { TableChoices } from '../../../foundation/spreadsheets/reading.ts';
import type { Product } from '../../../reference/catalog/product-values.ts';
import type { Part } from '../cpq-import.ts';
import type { Findings } from '../source/findings.ts';
import type { Records } from '../source/objects.ts';
import type { Ledger } from './ledger.ts';

export type KnownProduct = Pick<Product, 'sku' | 'calendar' | 'delivery_type' | 'percent_of_parent'> & {
  /** Those in which it has a price. */
  currencies: string[];
};

/** What Headroom holds before the import. */
export interface Target {
  today: string;
  /** The parts that the admin may store. */
  parts: readonly Part[];
  /** By SKU in capitals. */
  products: ReadonlyMap<string, KnownProduct>;
  families: readonly string[];
  /** By SKU. `options` has the SKUs of the published version's options. */
  bundles: ReadonlyMap<string, { has_draft: boolean; options: string[] }>;
  /** The keys of its contracts and legacy quotes. */
  deals: ReadonlySet<string>;
  /** Why it would refuse a contract or a quote, by key. */
  refusals: Readonly<Record<string, string>>;
  /** What earlier imports took from the source, by key. */
  imported: ReadonlyMap<string, unknown>;
}

export function emptyTarget(today: string): Target {
  const parts = ['catalog', 'costs', 'deals'] as const;
  return {
    today,
    parts,
    products: new Map(),
    families: [],
    bundles: new Map(),
    deals: new Set(),
    refusals: {},
    imported: new Map(),
  };
}

export const dealKey = (kind: 'contract' | 'quote', number: string): string => `${kind} ${number.toUpperCase()}`;

/** What each step of the plan works with. */
export interface Planning {
  records: Records;
  choices: TableChoices;
  target: Target;
  findings: Findings;
  ledger: Ledger;
  /** The values to add to `target.imported`. */
  remembered: Map<string, unknown>;
}

/**
 * Whether a value is new or has changed in the source, in which case it is remembered. The source is compared with the
 * last import and not with Headroom, so that an edit made in Headroom outlasts an import of an unchanged source.
 */
export function takeIfChanged({ target, remembered }: Planning, key: string, value: unknown): boolean {
  if (isSame(target.imported.get(key), value)) return false;
  remembered.set(key, value);
  return true;
}

/** A record without a currency is in the one that the admin names. */
export function currencyOf({ choices }: Planning, record: { CurrencyIsoCode?: string } | undefined): string {
  return (record?.CurrencyIsoCode ?? choices.currency ?? '').toUpperCase();
}
