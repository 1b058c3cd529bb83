import { groupBy } from '../../foundation/collections/group-by.ts';
import { type CellError, cellError, type TableReading } from '../../foundation/spreadsheets/reading.ts';
import { listOf } from '../../foundation/text/words.ts';
import { skuMatcher, unmatchedSku } from '../../reference/catalog/match-sku.ts';
import { productProblems } from '../../reference/catalog/product-values.ts';
import type { CatalogEntry, CatalogSnapshot } from './catalog-snapshot.ts';
import { PRICE_LIST_COLUMNS } from './price-list-columns.ts';
import type { NewProduct } from './price-list.ts';
import type { PriceRow } from './price-rows.ts';

type Row = TableReading<PriceRow>['rows'][number];
type Fault = [column: string, message: string];

/** A product with its rows. One that the list creates has no prices yet. */
export interface ListedProduct {
  product: Pick<CatalogEntry, 'sku' | 'name' | 'is_free' | 'is_retired' | 'percent_of_parent' | 'prices'>;
  created?: NewProduct;
  rows: Row[];
}

const DEFAULT_PORTFOLIO = 'General';
const NEEDED = ['name', 'family', 'delivery_type', 'calendar'] as const;
const DESCRIBING = [...NEEDED, 'portfolio', 'discountable', 'is_free', 'percent_of_parent', 'support_sku'] as const;

/** The product that rows describe. Each detail may stand in any one of them. */
function describedBy(rows: readonly Row[]): NewProduct | Fault {
  const given: PriceRow = Object.assign(
    {},
    ...rows
      .slice(0, 1000)
      .map(({ values }) => values)
      .reverse(),
  );
  const { sku, name, family, delivery_type, calendar } = given;
  if (!name || !family || !delivery_type || !calendar) {
    const missing = NEEDED.filter((key) => !given[key]).map((key) => `"${PRICE_LIST_COLUMNS[key].label}"`);
    return ['sku', `${unmatchedSku(sku, [])} To create it, also give ${listOf(missing)}.`];
  }
  const disputed = DESCRIBING.find((key) => rows.some(({ values }) => (values[key] ?? given[key]) !== given[key]));
  if (disputed) return [disputed, `The rows of ${sku} differ in "${PRICE_LIST_COLUMNS[disputed].label}".`];
  const { description = '', entitlement = '', go_to_market = '', portfolio = DEFAULT_PORTFOLIO } = given;
  const { discountable = true, is_free = false, percent_of_parent = false, support_sku = null } = given;
  const texts = { sku, name, description, family, portfolio, entitlement, go_to_market };
  return { ...texts, delivery_type, calendar, discountable, is_free, percent_of_parent, support_sku };
}

/** Reuses the first spelling of a name, so that "hardware" and "Hardware" do not become two entries. */
function speller(known: readonly string[]): (name: string) => string {
  const spellings = new Map(known.map((name) => [name.toUpperCase(), name]));
  return (name) => {
    if (!spellings.has(name.toUpperCase())) spellings.set(name.toUpperCase(), name);
    return spellings.get(name.toUpperCase()) ?? name;
  };
}

/** Finds each row's product in the catalog, or makes it from the row. */
export function resolveProducts(
  reading: TableReading<PriceRow>,
  catalog: CatalogSnapshot,
): { listed: ListedProduct[]; errors: CellError[] } {
  const known = new Map<string, ListedProduct['product']>(catalog.products.map((product) => [product.sku, product]));
  const match = skuMatcher(known.keys());
  const spellFamily = speller(catalog.families.map(({ name }) => name));
  const spellPortfolio = speller(catalog.families.map(({ portfolio }) => portfolio));
  const portfolios = new Map(catalog.families.map(({ name, portfolio }) => [name, portfolio]));
  const listed: ListedProduct[] = [];
  const errors: CellError[] = [];
  const refuse = ([first]: readonly Row[], fault: Fault): number =>
    errors.push(cellError(reading, first?.row ?? 0, ...fault));

  const bySku = groupBy(reading.rows, ({ values }) => match(values.sku).join('\n') || values.sku.toUpperCase());
  for (const rows of bySku.values()) {
    const written = rows[0]?.values.sku ?? '';
    const meanings = match(written);
    const product = meanings.length === 1 ? known.get(meanings[0] ?? '') : undefined;
    if (product) listed.push({ product, rows });
    else if (meanings.length > 1) refuse(rows, ['sku', unmatchedSku(written, meanings)]);
    else if (rows.some(({ faults }) => faults?.length)) for (const { faults = [] } of rows) errors.push(...faults);
    else {
      const created = describedBy(rows);
      if (Array.isArray(created)) refuse(rows, created);
      else listed.push({ product: { ...created, is_retired: false, prices: [] }, created, rows });
    }
  }

  for (const { product } of listed) known.set(product.sku, product);
  const matchAny = skuMatcher(known.keys());
  for (const { created, rows } of listed) {
    if (!created) continue;
    created.family = spellFamily(created.family);
    created.portfolio = portfolios.get(created.family) ?? spellPortfolio(created.portfolio);
    portfolios.set(created.family, created.portfolio);
    created.support_sku &&= matchAny(created.support_sku)[0] ?? created.support_sku;
    const problems = productProblems(created, known.get(created.support_sku ?? ''));
    for (const fault of Object.entries(problems)) refuse(rows, fault);
  }
  return { listed, errors };
}
