import type { DatedPrice } from '../../features/price-lists/catalog-snapshot.ts';
import { defineEvent } from '../../foundation/audit/event.ts';
import { formatUnitPrice } from '../../foundation/money/format.ts';
import { countOf } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { MatchValues } from './match-operations.ts';
import type { RuleValues } from './product-rule.ts';
import type { ProductValues } from './product-values.ts';

type SkuPrice = DatedPrice & { sku: string };

const describePrice = ({ sku, list_price, currency_code, effective_from }: SkuPrice): string =>
  `${formatUnitPrice(list_price, currency_code)} ${currency_code} for ${sku} from ${formatDate(effective_from)}`;

export const portfolioSaved = defineEvent<{ name: string; old_name?: string }>({
  type: 'portfolio.saved',
  subject: 'portfolio',
  describe: ({ name, old_name }) =>
    old_name ? `Renamed the portfolio ${old_name} to ${name}` : `Created the portfolio ${name}`,
});

export const portfolioDeleted = defineEvent<{ name: string }>({
  type: 'portfolio.deleted',
  subject: 'portfolio',
  describe: ({ name }) => `Deleted the portfolio ${name}`,
});

export const familyCreated = defineEvent<{ name: string; portfolio: string }>({
  type: 'product_family.created',
  subject: 'product_family',
  describe: ({ name, portfolio }) => `Created the family ${name} in ${portfolio}`,
});

export const familyMoved = defineEvent<{ name: string; portfolio: string }>({
  type: 'product_family.moved',
  subject: 'product_family',
  describe: ({ name, portfolio }) => `Moved the family ${name} to ${portfolio}`,
});

export const familyRetired = defineEvent<{ name: string; skus: string[] }>({
  type: 'product_family.retired',
  subject: 'product_family',
  describe: ({ name, skus }) => `Retired ${countOf(skus.length, 'product')} of the family ${name}`,
});

export const familyDeleted = defineEvent<{ name: string }>({
  type: 'product_family.deleted',
  subject: 'product_family',
  describe: ({ name }) => `Deleted the family ${name}`,
});

export const productSaved = defineEvent<{ before?: ProductValues; after: ProductValues }>({
  type: 'product.saved',
  subject: 'product',
  describe({ before, after: { sku, family } }) {
    if (!before) return `Created the product ${sku} in ${family}`;
    return before.family === family ? `Changed the product ${sku}` : `Moved ${sku} from ${before.family} to ${family}`;
  },
});

export const productRetired = defineEvent<{ sku: string; replacement_sku: string | null }>({
  type: 'product.retired',
  subject: 'product',
  describe: ({ sku, replacement_sku }) => `Retired ${sku}${replacement_sku ? ` in favour of ${replacement_sku}` : ''}`,
});

export const productRestored = defineEvent<{ sku: string }>({
  type: 'product.restored',
  subject: 'product',
  describe: ({ sku }) => `Put ${sku} back on sale`,
});

export const priceSet = defineEvent<SkuPrice>({
  type: 'product.price_set',
  subject: 'product',
  describe: (price) => `Set a price of ${describePrice(price)}`,
});

export const priceWithdrawn = defineEvent<SkuPrice>({
  type: 'product.price_withdrawn',
  subject: 'product',
  describe: (price) => `Withdrew the price of ${describePrice(price)}`,
});

export const ruleSaved = defineEvent<{ before?: RuleValues; after: RuleValues }>({
  type: 'product_rule.saved',
  subject: 'product_rule',
  describe: ({ before, after }) => `${before ? 'Changed' : 'Created'} the product rule "${after.name}"`,
});

export const ruleDeleted = defineEvent<RuleValues>({
  type: 'product_rule.deleted',
  subject: 'product_rule',
  describe: ({ name }) => `Deleted the product rule "${name}"`,
});

export const matchSaved = defineEvent<{ before?: MatchValues; after: MatchValues }>({
  type: 'product_match.saved',
  subject: 'product_match',
  describe: ({ before, after }) =>
    `Matched "${after.written}" to ${after.sku}${before ? `, in place of "${before.written}" to ${before.sku}` : ''}`,
});

export const matchDeleted = defineEvent<MatchValues>({
  type: 'product_match.deleted',
  subject: 'product_match',
  describe: ({ written, sku }) => `Removed the match of "${written}" to ${sku}`,
});

export const priceListUploaded = defineEvent<{ name: string }>({
  type: 'price_list.uploaded',
  subject: 'price_list',
  describe: ({ name }) => `Uploaded the price list ${name}`,
});

export const priceListApplied = defineEvent<{ name: string; prices: number; products: number }>({
  type: 'price_list.applied',
  subject: 'price_list',
  describe: ({ name, prices, products }) =>
    `Applied the price list ${name}: ${countOf(prices, 'price')} and ${countOf(products, 'new product')}`,
});

export const priceListWithdrawn = defineEvent<{ name: string }>({
  type: 'price_list.withdrawn',
  subject: 'price_list',
  describe: ({ name }) => `Withdrew the scheduled prices of ${name}`,
});

export const priceListDiscarded = defineEvent<{ name: string }>({
  type: 'price_list.discarded',
  subject: 'price_list',
  describe: ({ name }) => `Discarded the price list ${name}`,
});
