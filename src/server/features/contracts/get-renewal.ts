import { bridgeOf } from '../../../core/features/contracts/bridge.ts';
import { type Link, reducedSince } from '../../../core/features/contracts/check-quote.ts';
import { channelOf, type Contract, mayRenew } from '../../../core/features/contracts/contract.ts';
import { getRenewal } from '../../../core/features/contracts/operations.ts';
import { renewableLines, renewalKeys, renewalUplift } from '../../../core/features/contracts/renewal.ts';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import type { QuoteContent } from '../../../core/quote/quote.ts';
import type { LineDetail } from '../../../core/reference/pricing/explain.ts';
import { SALES_CHANNELS, type SalesChannel } from '../../../core/reference/pricing/model/types.ts';
import { termOf } from '../../../core/reference/quote-fields/term.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inSnapshot, today } from '../../foundation/platform/context.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { latestExplainedLines } from '../../quote/revisions/explained-lines.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { loadLink } from './links.ts';
import { selectContracts } from './load-contracts.ts';

type Renewal = OutputOf<typeof getRenewal>;

function channelNotes(contract: Contract, channel: SalesChannel): Renewal['notes'] {
  const former = channelOf(contract);
  if (SALES_CHANNELS.indexOf(former) >= SALES_CHANNELS.indexOf(channel)) return [];
  const [lacked, share] =
    former === 'DIRECT' ? ['partner', 'the partner discounts'] : ['distributor', 'the distributor’s share'];
  return [
    {
      kind: 'channel',
      text: `${contract.number} had no ${lacked}, so approval rules count ${share} on its lines as a discount.`,
    },
  ];
}

function reductionNotes(contracts: Link['contracts'], lastPosition: number): Renewal['notes'] {
  return contracts.flatMap((contract) =>
    reducedSince(contract, lastPosition).map(({ sku }) => ({
      kind: 'reduced' as const,
      text: `${sku} of ${contract.number} was reduced after this renewal was worked out.`,
    })),
  );
}

function follow(
  quoteId: string,
  { contracts, last_position }: Pick<Link, 'contracts' | 'last_position'>,
  content: QuoteContent,
  details: readonly LineDetail[],
): Pick<Renewal, 'notes' | 'lines'> {
  const products = productsBySku(content.basis);
  const keyOf = renewalKeys(content.lines);
  const successors = new Map(content.lines.map((line, index) => [keyOf(line), details[index]]));
  const notes: Renewal['notes'] = [];
  const lines: Renewal['lines'] = [];
  for (const contract of contracts) {
    notes.push(...channelNotes(contract, content.fields.sales_channel));
    for (const line of renewableLines(contract, quoteId)) {
      const name = `${line.sku} of ${contract.number}`;
      const successor = successors.get(line.id);
      if (!successor) {
        notes.push(
          line.position > last_position
            ? { kind: 'late', text: `${name} was added after this renewal was worked out, and is not on it.` }
            : { kind: 'dropped', text: `${name} is not on this quote, and counts as churn.` },
        );
        continue;
      }
      const { id, sku, periods, amounts } = successor;
      if (products.get(sku)?.is_retired)
        notes.push({ kind: 'retired', text: `${name} is retired with no replacement, and renews as it is.` });
      else if (sku !== line.sku && line.calendar)
        notes.push({ kind: 'replaced', text: `${name} is retired. It renews as ${sku}, from the contract's price.` });
      lines.push({
        id,
        contract_number: contract.number,
        sku,
        quantity: periods[0]?.quantity ?? 0,
        start_date: periods[0]?.start_date ?? '',
        end_date: periods.at(-1)?.end_date ?? '',
        prorations: periods.map(({ proration }) => proration.formula),
        net: amounts.net,
      });
    }
  }
  return { notes, lines };
}

export const getRenewalHandler = implement(getRenewal, (ctx, { id }) =>
  inSnapshot(ctx, async (ctx) => {
    const quote = await loadQuote(ctx, id);
    const content = await loadContent(ctx, quote);
    const link = await loadLink(ctx, id);
    const chosen = link?.purpose === 'renewal' ? link.contracts : [];
    const others = await selectContracts(ctx)
      .where('account_id', '=', quote.account_id)
      .where('currency_code', '=', quote.fields.currency_code)
      .execute();
    const { close_date } = await ctx.db
      .selectFrom('opportunities')
      .select('close_date')
      .where('id', '=', quote.opportunity_id)
      .executeTakeFirstOrThrow();
    const { renewal_uplift_pct } = await loadAppSettings(ctx);
    const details = await latestExplainedLines(ctx, quote, content);
    const last_position = link?.last_position ?? 0;
    const { notes, lines } = follow(id, { contracts: chosen, last_position }, content, details);
    return {
      today: today(ctx),
      close_date,
      end_date: termOf(quote.fields).end,
      months: quote.fields.contract_length ?? null,
      proration: quote.fields.proration ?? content.basis.rates.proration,
      contracts: others
        .map((contract) => ({
          ...contract,
          is_chosen: chosen.some((each) => each.id === contract.id),
          uplift_pct: renewalUplift(contract, renewal_uplift_pct),
        }))
        .filter((contract) => contract.is_chosen || mayRenew(contract)),
      joins: link?.joins?.number ?? null,
      bridge: bridgeOf(id, chosen, content, details),
      lines,
      notes: quote.status_id === 'COMPLETED' ? notes : [...reductionNotes(chosen, last_position), ...notes],
    };
  }),
);
