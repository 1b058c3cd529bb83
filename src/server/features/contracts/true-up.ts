import { randomUUID } from 'node:crypto';
import { channelOf, type ContractWithLines } from '../../../core/features/contracts/contract.ts';
import type { NewLine } from '../../../core/features/contracts/contracted-price.ts';
import { previewTrueUp, raiseTrueUp } from '../../../core/features/contracts/operations.ts';
import {
  compareUsage,
  measurableLines,
  type Stretch,
  trueUpLines,
  type Usage,
} from '../../../core/features/contracts/true-up.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../core/foundation/money/decimal.ts';
import { toPricingProduct } from '../../../core/quote/pricing-input.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { loadPricedProducts } from '../../reference/catalog/priced-products.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { linkQuote } from './links.ts';
import { loadContract, loadContractHeader, lockContracts } from './load-contracts.ts';
import { checkWithin } from './raise-mid-term.ts';
import { raiseFromContract } from './raise-quote.ts';

async function measure(
  ctx: Context,
  contract: ContractWithLines,
  usage: Usage,
): Promise<(Stretch & { lines: NewLine[] })[]> {
  checkWithin(contract, 'measured_on', usage.measured_on);
  const measurable = measurableLines(contract);
  const stranger = usage.measured.find(({ sku }) => !measurable.has(sku));
  if (stranger)
    throw invalidField(
      'measured',
      `${contract.number} has no subscription ${stranger.sku}. Quote it as a mid-term addition.`,
    );
  const { yearly_uplift_pct } = await loadAppSettings(ctx);
  return compareUsage(contract, usage).map((stretch) => ({
    ...stretch,
    lines: trueUpLines(contract, stretch, yearly_uplift_pct, randomUUID),
  }));
}

export const previewTrueUpHandler = implement(previewTrueUp, async (ctx, { contract_id, ...usage }) => {
  const contract = await loadContract(ctx, contract_id);
  const stretches = await measure(ctx, contract, usage);
  const lines = stretches.flatMap((stretch) => stretch.lines);
  const { proration, support_pct } = await loadAppSettings(ctx);
  const products = await loadPricedProducts(
    ctx,
    lines.map(({ sku }) => sku),
    contract.currency_code,
  );
  const result = priceQuote({
    currency_code: contract.currency_code,
    sales_channel: channelOf(contract),
    contract_start_date: contract.start_date,
    contract_end_date: contract.end_date,
    proration,
    m_s_percentage: support_pct,
    products: products.map(toPricingProduct),
    lines,
  });
  const nets = new Map(result.lines.map(({ id, net }) => [id, net]));
  return {
    net: result.totals.net,
    stretches: stretches.map((stretch) => ({
      ...stretch,
      sku: stretch.line.sku,
      year: stretch.year + 1,
      net: sumDecimals(
        stretch.lines.flatMap(({ id }) => nets.get(id) ?? []),
        decimalsOf(contract.currency_code),
      ),
    })),
  };
});

export const raiseTrueUpHandler = implement(
  raiseTrueUp,
  async (ctx, { contract_id, measured_on, measured, ...raised }) =>
    raiseFromContract(ctx, raised, await loadContractHeader(ctx, contract_id), async (ctx, id, headerFor) => {
      await lockContracts(ctx, [contract_id]);
      const contract = await loadContract(ctx, contract_id);
      const usage = { measured_on, measured };
      const stretches = (await measure(ctx, contract, usage)).sort((left, right) => left.year - right.year);
      const lines = withSortKeys(stretches.flatMap((stretch) => stretch.lines));
      if (lines.length === 0)
        throw new AppError('REFUSED', `${contract.number} already covers this usage, so there is nothing to true up.`);
      // With the contract's own term, the quote's years are the contract's.
      const term = { contract_start_date: contract.start_date, contract_end_date: contract.end_date };
      const header = await headerFor({ deal_type: 'TU', contracts: [contract], term, joinsContract: true });
      await insertQuote(ctx, { ...header, id, lines });
      await linkQuote(ctx, id, { purpose: 'true_up', contracts: [contract], usage });
    }),
);
