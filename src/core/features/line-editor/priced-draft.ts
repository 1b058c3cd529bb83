import { decimalsOf } from '../../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { orderLines } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { PriceBasis, QuotedProduct } from '../../quote/price-basis.ts';
import {
  baselineLines,
  offeredLines,
  productsBySku,
  toBaselineInput,
  toPricingInput,
  toPricingProduct,
  toPricingHeader,
} from '../../quote/pricing-input.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import { createLivePricing, type LivePricing, type PricingChange } from '../../reference/pricing/live/live-pricing.ts';
import { SECURE_ACCESS_FIELDS } from '../../reference/quote-fields/secure-access.ts';
import { type Change, type Draft, type Patch, patchFields, patchLines } from './patch.ts';

export type DraftRow =
  | { kind: 'line'; id: string; number: number }
  | { kind: 'section'; id: string; name: string | undefined; lineIds: string[] };
export type SectionRow = Extract<DraftRow, { kind: 'section' }>;

/** A draft with its prices and its rows. An edit costs in proportion to the lines that it touches. */
export interface PricedDraft {
  draft: () => Draft;
  products: ReadonlyMap<string, QuotedProduct>;
  /** Adds today's prices for products that are about to be added to the draft. */
  learn: (products: readonly QuotedProduct[]) => void;
  /** Applies a patch. If the result cannot be priced, it throws and changes nothing. */
  apply: (patch: Patch) => void;
  pricing: () => LivePricing;
  /** The same array until a line is added, removed or moved. */
  rows: () => readonly DraftRow[];
  /** In the order of the rows. */
  lines: () => QuoteLine[];
  sectionNet: (section: SectionRow) => string;
  /** Its lines and its basis stay the same objects for as long as they are unchanged. */
  content: () => QuoteContent;
  rates: PriceBasis['rates'];
}

const LIVE_FIELDS = new Set(['discount_pct', 'adjustment', ...SECURE_ACCESS_FIELDS]);

export function rearranges({ before, after }: Change<QuoteLine>): boolean {
  return (
    !before ||
    !after ||
    before.sort_key !== after.sort_key ||
    before.section !== after.section ||
    before.parent_id !== after.parent_id
  );
}

function rowsOf(lines: readonly QuoteLine[]): DraftRow[] {
  const rows: DraftRow[] = [];
  let section: SectionRow | undefined;
  lines.forEach(({ id, parent_id, bundle_id, section: name }, index) => {
    if (!parent_id && !bundle_id && name !== section?.name) {
      section = { kind: 'section', id: `section-${id}`, name, lineIds: [] };
      rows.push(section);
    }
    section?.lineIds.push(id);
    rows.push({ kind: 'line', id, number: index + 1 });
  });
  return rows;
}

/**
 * `policy` is today's price basis, from which the discretionary discount is measured. With null, it is not measured.
 */
export function createPricedDraft(content: QuoteContent, policy: PriceBasis | null): PricedDraft {
  const { rates, change } = content.basis;
  const products = productsBySku(content.basis);
  const policyProducts = productsBySku(policy ?? content.basis);
  const lines = new Map(content.lines.map((line) => [line.id, line]));
  let { fields } = content;
  let rows: DraftRow[] | undefined;
  let lineList: QuoteLine[] | undefined;
  let basis: PriceBasis | undefined;
  /** Subtotals are kept only for the sections that have been asked for. */
  const sums = new Map<SectionRow, { total: bigint; byLine: Map<string, bigint> }>();

  function basisOf(all: readonly QuoteLine[]): PriceBasis {
    const skus = new Set(all.map(({ sku }) => sku));
    return { rates, change, products: [...products.values()].filter(({ sku }) => skus.has(sku)) };
  }

  function priceAnew(draft: Draft): LivePricing {
    const all = [...draft.lines.values()];
    const whole = { fields: draft.fields, lines: all, basis: basisOf(all) };
    const today = whole.basis.products.map((product) => policyProducts.get(product.sku) ?? product);
    return createLivePricing(
      toPricingInput(whole),
      policy && toBaselineInput(whole, { rates: policy.rates, products: today }),
    );
  }

  function changeOf(patch: Patch): PricingChange {
    const changed = [...patch.lines.values()].flatMap(({ after }) => after ?? []);
    const skus = [...new Set(changed.map(({ sku }) => sku))];
    const productsIn = (known: Map<string, QuotedProduct>): ReturnType<typeof toPricingProduct>[] =>
      skus.flatMap((sku) => known.get(sku) ?? []).map(toPricingProduct);
    const [toOffered, toBaseline] = [offeredLines(fields, rates), baselineLines(fields, policy?.rates ?? rates)];
    const terms = toPricingHeader(patchFields(fields, patch), rates);
    return {
      offer: {
        lines: changed.map((line) => toOffered(line, products.get(line.sku))),
        products: productsIn(products),
      },
      baseline: {
        lines: changed.map((line) => toBaseline(line, policyProducts.get(line.sku))),
        products: productsIn(policyProducts),
      },
      remove: [...patch.lines].filter(([, { after }]) => !after).map(([id]) => id),
      discount_pct: patch.fields.has('discount_pct') ? (terms.discount_pct ?? '0') : undefined,
      adjustment: patch.fields.has('adjustment') ? (terms.adjustment ?? '0') : undefined,
    };
  }

  let pricing = priceAnew({ fields, lines });
  const netOf = (id: string): bigint => parseDecimal(pricing.line(id)?.net ?? '0', decimalsOf(fields.currency_code));

  function updateSums(repriced: ReadonlySet<string>): void {
    for (const sum of sums.values()) {
      for (const id of repriced) {
        const former = sum.byLine.get(id);
        if (former === undefined) continue;
        sum.total += netOf(id) - former;
        sum.byLine.set(id, netOf(id));
      }
    }
  }

  const currentRows = (): DraftRow[] => (rows ??= rowsOf(orderLines(lines.values())));
  return {
    products,
    rates,
    draft: () => ({ fields, lines, change }),
    pricing: () => pricing,
    rows: currentRows,
    lines: () => currentRows().flatMap(({ id }) => lines.get(id) ?? []),
    content: () => ({ fields, lines: (lineList ??= [...lines.values()]), basis: (basis ??= basisOf(lineList)) }),
    learn(fresh) {
      const inUse = new Set([...lines.values()].map(({ sku }) => sku));
      for (const product of fresh.filter(({ sku }) => !inUse.has(sku))) {
        products.set(product.sku, product);
        policyProducts.set(product.sku, product);
      }
    },
    apply(patch) {
      let repriced: ReadonlySet<string> | 'all' = 'all';
      if ([...patch.fields.keys()].every((name) => LIVE_FIELDS.has(name))) repriced = pricing.apply(changeOf(patch));
      else pricing = priceAnew({ fields: patchFields(fields, patch), lines: patchLines(new Map(lines), patch) });
      fields = patchFields(fields, patch);
      patchLines(lines, patch);
      if ([...patch.lines.values()].some(rearranges)) [rows, basis] = [undefined, undefined];
      if (patch.lines.size > 0) lineList = undefined;
      if (repriced === 'all' || !rows) sums.clear();
      else updateSums(repriced);
    },
    sectionNet(section) {
      let sum = sums.get(section);
      if (!sum) {
        const byLine = new Map(section.lineIds.map((id) => [id, netOf(id)]));
        sum = { byLine, total: [...byLine.values()].reduce((total, net) => total + net, 0n) };
        sums.set(section, sum);
      }
      return formatDecimal(sum.total, decimalsOf(fields.currency_code));
    },
  };
}
