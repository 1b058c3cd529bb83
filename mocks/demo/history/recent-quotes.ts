import type { MappedOpportunity } from '../../../src/core/features/crm/map-opportunity.ts';
import { addMinutes } from '../../../src/core/foundation/time/dates.ts';
import type { GivenCase } from '../../../src/core/quote/operations.ts';
import { approvalView } from '../../../src/server/features/approvals/requests/approval-view.ts';
import { decide } from '../../../src/server/features/approvals/requests/decide.ts';
import { askQuestion } from '../../../src/server/features/approvals/requests/messages.ts';
import { submit } from '../../../src/server/flows/quote-life/submit-quote.ts';
import type { Context, UserContext } from '../../../src/server/foundation/platform/context.ts';
import { saveContent } from '../../../src/server/quote/record/change-draft.ts';
import { insertQuote } from '../../../src/server/quote/record/insert-quote.ts';
import { loadContent, loadQuote } from '../../../src/server/quote/record/load-quote.ts';
import { transition } from '../../../src/server/quote/transitions/transition.ts';
import { checkQuoteFields } from '../../../src/server/reference/forms/check-quote-fields.ts';
import { actingAs } from '../company/acting-as.ts';
import type { PastDeal, Script } from './invent-deal.ts';

type Move =
  | ['submit', GivenCase?]
  | ['revise', discount: string]
  | ['approve' | 'reject' | 'ask', login: string, text?: string, counterPct?: string];

const SUBMIT: Move = ['submit'];
const against = (competitor: string, note: string): Move => ['submit', { reason: 'COMPETITION', competitor, note }];
const DIRECTOR: Move = ['approve', 'director'];
const MINUTES_A_MOVE = 170;

/** The quotes in flight today, each with what has happened to it so far. */
export const RECENT: (Script & { hours_ago: number; moves: Move[] })[] = [
  {
    hours_ago: 62,
    like: 'twoTierJapan',
    seller: 'rep2',
    offer: 'threat detection',
    discount_pct: '25',
    moves: [SUBMIT, DIRECTOR, ['approve', 'rvp', 'A reference customer for the region.']],
  },
  {
    hours_ago: 50,
    like: 'directLatam',
    seller: 'rep',
    offer: 'branch monitoring',
    discount_pct: '8',
    moves: [SUBMIT, ['ask', 'finance', 'Would they take 60 days for one more point of discount?']],
  },
  {
    hours_ago: 44,
    like: 'healthcareEla',
    seller: 'rep',
    offer: 'enterprise agreement',
    discount_pct: '28',
    moves: [SUBMIT, ['reject', 'director', 'Too deep for a first order. Try 22%.'], ['revise', '22'], SUBMIT],
  },
  {
    hours_ago: 30,
    like: 'twoTierEmea',
    seller: 'rep',
    offer: 'secure access',
    discount_pct: '24',
    moves: [
      against('Examplewatch', 'Their contract ends this quarter, and they have offered 25% off to keep it.'),
      ['approve', 'director', 'It displaces a competitor.'],
    ],
  },
  {
    hours_ago: 27,
    like: 'healthcareEla',
    seller: 'rep2',
    offer: 'appliance refresh',
    discount_pct: '15',
    moves: [SUBMIT, DIRECTOR],
  },
  {
    hours_ago: 22,
    like: 'oneTierAmericas',
    seller: 'rep',
    offer: 'wireless monitoring',
    discount_pct: '18',
    moves: [SUBMIT, ['reject', 'director', 'They paid list last year. Stay within 10%.', '10']],
  },
  {
    hours_ago: 9,
    like: 'oneTierEmea',
    seller: 'channel',
    offer: 'branch monitoring',
    discount_pct: '14',
    moves: [against('Samplesight', 'We won the trial, but their offer is about a tenth below our list price.')],
  },
  {
    hours_ago: 6,
    like: 'healthcareEla',
    seller: 'rep2',
    offer: 'custom integration',
    discount_pct: '5',
    moves: [SUBMIT],
  },
  { hours_ago: 5, like: 'oneTierEmea', seller: 'rep', offer: 'branch security', discount_pct: '9', moves: [] },
];

async function play(ctx: UserContext, quoteId: string, move: Move): Promise<void> {
  const quote = await loadQuote(ctx, quoteId);
  if (move[0] === 'submit') await submit(ctx, await transition(ctx, quote, 'go_to_terms'), { given: move[1] });
  else if (move[0] === 'ask') await askQuestion(ctx, quote, move[2] ?? '');
  else if (move[0] === 'revise') {
    const draft = await transition(ctx, quote, 'revise');
    const content = await loadContent(ctx, draft);
    await saveContent(ctx, draft, content, {
      lines: content.lines,
      fields: { ...content.fields, discount_pct: move[1] },
      summary: `Set the discount to ${move[1]}%`,
    });
  } else {
    const [task] = (await approvalView(ctx, quote)).my_tasks;
    if (!task) throw new Error(`${ctx.actor.name} has nothing to decide on the demo's ${quote.number}.`);
    const outcome = move[0] === 'approve' ? 'approved' : 'rejected';
    await decide(ctx, quote, {
      task_id: task.task_id,
      version: quote.version,
      outcome,
      comment: move[2] ?? null,
      counter_pct: move[3],
    });
  }
}

/** These are made with the real operations, because demo users will continue to work on them. */
export async function playRecent(
  ctx: Context,
  deal: PastDeal,
  opportunity: MappedOpportunity,
  moves: readonly Move[],
): Promise<void> {
  const as = (login: string, turn: number): Promise<UserContext> =>
    actingAs({ ...ctx, now: () => addMinutes(deal.created_at, turn * MINUTES_A_MOVE) }, login);
  const fields = await checkQuoteFields(ctx, { ...opportunity.fields, ...deal.fields });
  const { id } = await insertQuote(await as(deal.seller, 0), {
    opportunity_id: opportunity.id,
    fields,
    sources: opportunity.sources,
    lines: deal.lines,
  });
  for (const [index, move] of moves.entries()) {
    await play(await as(move[0] === 'submit' || move[0] === 'revise' ? deal.seller : move[1], index + 1), id, move);
  }
}
