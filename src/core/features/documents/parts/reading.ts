import { productsBySku } from '../../../quote/pricing-input.ts';
import type { DocumentSettings, Snapshot } from '../../../quote/revisions/revision.ts';
import type { LineDetail } from '../../../reference/pricing/explain.ts';
import { BUILT_IN_LAYOUT, type Layout } from '../../../reference/templates/layout.ts';
import { type Audience, BUYER_OF, PRICE_LEVEL_OF } from '../audience.ts';
import { type Locale, localeOf } from '../messages/locale.ts';

export interface DocumentSource extends DocumentSettings {
  snapshot: Snapshot;
  explained: readonly LineDetail[];
  audience: Audience;
  number: string;
  revision: number;
  standing: 'approved' | 'budgetary' | 'draft' | 'unapproved';
  issued_at: string;
  valid_until: string | null;
  logo: string | null;
}

/** A revision as one party reads it. Every part of a document is made from this. */
export interface Reading extends DocumentSource {
  locale: Locale;
  layout: Layout;
  /** The only level of price that may be printed, beside the list price. */
  level: (typeof PRICE_LEVEL_OF)[Audience];
  currency: string;
  isForBuyer: boolean;
  /** In the document's language, where there is a translation. */
  nameOf: (sku: string) => string;
}

export function readingOf(source: DocumentSource): Reading {
  const { snapshot, audience } = source;
  const products = productsBySku(snapshot.basis);
  const held = new Map(snapshot.basis.change?.held.map(({ sku, name }) => [sku, name]));
  return {
    ...source,
    locale: localeOf(source.language),
    layout: source.layouts?.[audience] ?? BUILT_IN_LAYOUT,
    level: PRICE_LEVEL_OF[audience],
    currency: snapshot.result.currency_code,
    isForBuyer: BUYER_OF[snapshot.fields.sales_channel] === audience,
    nameOf: (sku) => source.product_texts?.[sku]?.name ?? products.get(sku)?.name ?? held.get(sku) ?? sku,
  };
}
