import { MAX_NAME_LENGTH } from '../../../foundation/api/schemas.ts';
import { isZero } from '../../../foundation/money/decimal.ts';
import type { Product } from '../../../reference/catalog/product-values.ts';
import { CALENDAR_LABELS, type DeliveryType } from '../../../reference/catalog/product.ts';
import { PARTS } from '../cpq-import.ts';
import type { SourceRecord } from '../source/objects.ts';
import { isPositive, scaled } from './figures.ts';
import { type KnownProduct, type Planning, takeIfChanged } from './planning.ts';
import { assignSkus } from './skus.ts';

type SourceProduct = SourceRecord<'Product2'>;

const MAX_DESCRIPTION_LENGTH = 500;
const DEFAULT_FAMILY = 'Other products';

/**
 * The details that an import may update. The others decide what a price means, so they never change once the product
 * exists.
 */
type Details = Pick<Product, 'name' | 'description' | 'family' | 'discountable' | 'is_free' | 'is_retired'>;
export type ProductRow = Details & Omit<KnownProduct, 'currencies'>;

export interface PlannedProduct extends ProductRow {
  /** Of several records that were made one product, the one that gives its details and prices. */
  source: SourceProduct;
  known?: KnownProduct;
}

export type Products = ReadonlyMap<SourceProduct | undefined, PlannedProduct>;

export interface ProductChanges {
  created: ProductRow[];
  updated: (Partial<Details> & { sku: string })[];
}

function isSupport({ SubscriptionPricing, PricingMethod }: SourceProduct): boolean {
  return [SubscriptionPricing, PricingMethod].some((method) => method?.toLowerCase() === 'percent of total');
}

/** Names a pricing method under which Salesforce ignores the price book. */
export function otherMethodOf({ PricingMethod = '' }: SourceProduct): string | undefined {
  return ['block', 'cost'].find((method) => method === PricingMethod.toLowerCase());
}

/** The months that a subscription's price buys. An org that counts terms in days has 365 for a year. */
export function monthsOf(term: string | undefined): string {
  if (!isPositive(term)) return '12';
  return Number(term) % 365 === 0 ? scaled(term, 12, 365) : scaled(term);
}

/** Turns an amount for the source's term into one for the month or year that the product is priced by. */
export function perCalendar({ calendar, source }: PlannedProduct, amount: string): string {
  if (calendar === 'ONE_TIME') return scaled(amount);
  return scaled(amount, calendar === 'MONTHLY' ? 1 : 12, monthsOf(source.SubscriptionTerm));
}

function deliveryTypeOf(product: SourceProduct): DeliveryType {
  const { Family = '', SubscriptionPricing } = product;
  if (isSupport(product)) return 'SUPPORT';
  if (/hardware|appliance/i.test(Family)) return 'HARDWARE';
  return SubscriptionPricing || /software|licen[cs]e/i.test(Family) ? 'SUBSCRIPTION' : 'SERVICE';
}

function traitsOf(product: SourceProduct): Omit<KnownProduct, 'sku' | 'currencies'> {
  const percent_of_parent = isSupport(product);
  const recurring = monthsOf(product.SubscriptionTerm) === '1' && !percent_of_parent ? 'MONTHLY' : 'ANNUAL';
  const calendar = product.SubscriptionPricing || percent_of_parent ? recurring : 'ONE_TIME';
  return { calendar, percent_of_parent, delivery_type: deliveryTypeOf(product) };
}

function notesOn(
  record: SourceProduct,
  { sku, calendar, percent_of_parent, source }: PlannedProduct,
): (string | false)[] {
  const { ProductCode, Name = '', Description = '', SubscriptionTerm, SubscriptionPercent } = record;
  if (record !== source) return [`It is one product with ${source.Name}, whose details and prices ${sku} takes.`];
  const isTermed = calendar !== 'ONE_TIME' && !percent_of_parent;
  const ownRate = SubscriptionPercent ? `${scaled(SubscriptionPercent)}% of the quote` : 'a share of the quote';
  return [
    ProductCode?.toUpperCase() !== sku.toUpperCase() &&
      `Its SKU is ${sku}, because ${ProductCode ? `its code ${ProductCode} is repeated, has changed or is not a valid SKU` : 'it has no code'}.`,
    record.IsActive === false && 'It is inactive, so it is imported as retired.',
    percent_of_parent &&
      `It becomes support, priced at the quote's support rate on the line that it covers, and not at ${ownRate}.`,
    isTermed &&
      !isPositive(SubscriptionTerm) &&
      'It has no subscription term, so its price is taken to be for 12 months.',
    isTermed &&
      !['1', '12'].includes(monthsOf(SubscriptionTerm)) &&
      `Its price for ${monthsOf(SubscriptionTerm)} months becomes an annual price.`,
    record.ChargeType === 'Usage' && 'Headroom does not bill by usage, so it is sold by quantity.',
    Boolean(record.NonDiscountable) !== Boolean(record.NonPartnerDiscountable) &&
      (record.NonDiscountable
        ? 'It takes no discounts, and in Headroom that includes partner discounts.'
        : 'It takes partner discounts in Headroom.'),
    record.TermDiscountSchedule !== undefined &&
      'Its term discount schedule is not imported. A promotion can reward a longer term.',
    (Name.length > MAX_NAME_LENGTH || Description.length > MAX_DESCRIPTION_LENGTH) &&
      'Its name or description is shortened.',
  ];
}

const isPricedAlike = (left: Pick<KnownProduct, 'calendar' | 'percent_of_parent'>, right: typeof left): boolean =>
  left.percent_of_parent === right.percent_of_parent && (left.percent_of_parent || left.calendar === right.calendar);

export function planProducts(planning: Planning): { products: Products; changes: ProductChanges } {
  const { records, target, ledger } = planning;
  const mayStore = target.parts.includes('catalog');
  const products = new Map<SourceProduct | undefined, PlannedProduct>();
  const changes: ProductChanges = { created: [], updated: [] };
  const families = new Map(target.families.map((name) => [name.toUpperCase(), name]));
  const charged = new Set(
    records.PricebookEntry.filter(({ UnitPrice }) => !isZero(UnitPrice)).map(({ Product2Id }) => Product2Id),
  );
  const listed = new Set(records.PricebookEntry.map(({ Product2Id }) => Product2Id));

  function detailsOf(source: SourceProduct): Details {
    const written = (source.Family ?? DEFAULT_FAMILY).slice(0, MAX_NAME_LENGTH);
    const family = families.get(written.toUpperCase()) ?? written;
    families.set(family.toUpperCase(), family);
    return {
      name: (source.Name ?? '').slice(0, MAX_NAME_LENGTH),
      description: (source.Description ?? '').slice(0, MAX_DESCRIPTION_LENGTH),
      family,
      discountable: !source.NonDiscountable,
      is_free: listed.has(source) && !charged.has(source) && !isSupport(source) && !otherMethodOf(source),
      is_retired: source.IsActive === false,
    };
  }

  /** Gives a note if the catalog's own product is kept. */
  function store(row: ProductRow, details: Details, isKnown: boolean): string | undefined {
    const key = `product ${row.sku}`;
    const before = target.imported.get(key) as Details | undefined;
    if (isKnown && !before) return `The catalog already has ${row.sku}, which keeps its own details.`;
    const hasChanged = mayStore && takeIfChanged(planning, key, details);
    const differing = Object.entries(details).filter(([name, value]) => before?.[name as keyof Details] !== value);
    if (!isKnown) changes.created.push(row);
    else if (hasChanged) changes.updated.push({ ...Object.fromEntries(differing), sku: row.sku });
    return undefined;
  }

  ledger.leaveOut(
    records.Product2.filter(({ Headroom_Key__c }) => Headroom_Key__c),
    'Headroom itself put this product in Salesforce.',
  );
  const wanted = records.Product2.filter(({ Name, Headroom_Key__c }) => Name && !Headroom_Key__c);
  for (const [sku, group] of assignSkus(planning, wanted)) {
    const [source] = group;
    if (!source) continue;
    const known = target.products.get(sku.toUpperCase());
    const [traits, details] = [traitsOf(source), detailsOf(source)];
    if (!known && !mayStore) ledger.leaveOut(group, PARTS.catalog.withheld);
    else if (known && !isPricedAlike(known, traits)) {
      const kind = known.percent_of_parent ? 'support' : CALENDAR_LABELS[known.calendar].toLowerCase();
      ledger.leaveOut(group, `The catalog has ${sku} as ${kind}, so its prices would mean something else there.`);
    } else {
      const row = { sku, ...traits, ...details, delivery_type: known?.delivery_type ?? traits.delivery_type };
      const kept = store(row, details, known !== undefined);
      const product = { ...row, source, known };
      for (const record of group) {
        products.set(record, product);
        ledger.carry(record, kept, ...notesOn(record, product));
      }
    }
  }
  return { products, changes };
}
