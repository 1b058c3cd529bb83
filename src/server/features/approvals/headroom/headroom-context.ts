import { commitmentOf } from '../../../../core/features/approvals/commitment.ts';
import { clauseFacts } from '../../../../core/features/approvals/facts.ts';
import type { Forecaster } from '../../../../core/features/approvals/headroom/forecast.ts';
import { withoutMarginRules } from '../../../../core/features/approvals/margin-rules.ts';
import { type Colleague, peopleFor } from '../../../../core/features/approvals/members.ts';
import { getHeadroomContext, type HeadroomContext } from '../../../../core/features/approvals/operations.ts';
import type { Policy } from '../../../../core/features/approvals/policy.ts';
import { route } from '../../../../core/features/approvals/route.ts';
import { groupBy } from '../../../../core/foundation/collections/group-by.ts';
import type { Quote, QuoteContent } from '../../../../core/quote/quote.ts';
import { MARGIN_FIELD } from '../../../../core/reference/facts/fact-fields.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { implement } from '../../../foundation/http/handler.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { loadContent, loadQuote } from '../../../quote/record/load-quote.ts';
import { completeBasis, skusOf } from '../../../quote/record/price-basis.ts';
import { draftSnapshot } from '../../../quote/revisions/revisions.ts';
import { clausesForQuote } from '../../../reference/clause-library/clauses-for-quote.ts';
import { usdRate } from '../../../reference/costs/usd-rate.ts';
import { loadWordingFields } from '../../../reference/facts/fact-fields.ts';
import { quoteConditionFields } from '../../../reference/forms/load-quote-form.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import { loadPolicyInForce } from '../policy/published-policy.ts';
import { interestedIn } from '../requests/case.ts';
import { loadEarlierDecisions, todayFor, verdictOn } from '../requests/earlier-approvals.ts';
import { seatsOf } from '../requests/seats.ts';
import { assessDraft } from './assess-draft.ts';

interface Draft {
  quote: Quote;
  content: QuoteContent;
  policy: Policy;
  interested: Set<string>;
  able: Colleague[];
}

/** The parts that need the whole draft priced, which most sellers' drafts can do without. */
async function pricedParts(ctx: UserContext, draft: Draft): Promise<Pick<HeadroomContext, 'cost' | 'standing'>> {
  const { quote, content, policy, interested, able } = draft;
  const seesMargin = can(ctx.actor, 'see_margin');
  const decisions = await loadEarlierDecisions(ctx, quote);
  if (!seesMargin && decisions.length === 0) return { cost: null, standing: {} };

  const snapshot = await draftSnapshot(ctx, quote, content);
  const { facts, costs } = await assessDraft(ctx, quote, snapshot);
  const reapproval = {
    decisions: decisions.map((decision) => ({
      ...decision,
      tests: decision.tests.filter(({ field }) => seesMargin || field !== MARGIN_FIELD),
    })),
    commitment: commitmentOf(facts, content, snapshot.clauses),
    interested,
    today: await todayFor(ctx, quote),
  };
  const standing: HeadroomContext['standing'] = {};
  for (const [groupId, seats] of groupBy(
    seatsOf(policy, route(policy, facts), quote, able),
    ({ approval_group }) => approval_group.id,
  )) {
    const verdicts = seats.map((seat) => verdictOn(reapproval, seat));
    if (verdicts[0] && verdicts.every((verdict) => verdict && !verdict.cause))
      standing[groupId] = verdicts[0].earlier.revision;
  }
  return { cost: seesMargin ? costs.cost : null, standing };
}

async function loadHeadroomContext(ctx: UserContext, quote: Quote, content: QuoteContent): Promise<HeadroomContext> {
  const sees_margin = can(ctx.actor, 'see_margin');
  const published = (await loadPolicyInForce(ctx)).policy;
  const policy = sees_margin ? published : withoutMarginRules(published);
  const interested = await interestedIn(ctx, quote);
  const able = (await loadColleagues(ctx, { groups: policy.groups })).filter(({ id }) => !interested.has(id));
  return {
    policy,
    sees_margin,
    fields: await loadWordingFields(ctx),
    added_fields: await quoteConditionFields(ctx),
    clause_facts: clauseFacts(await clausesForQuote(ctx, quote, content)),
    usd_rate: await usdRate(ctx, quote.fields.currency_code),
    people: Object.fromEntries(
      policy.groups.map((group) => [group.id, peopleFor(group, quote, able).map(({ name }) => name)]),
    ),
    ...(await pricedParts(ctx, { quote, content, policy, interested, able })),
  };
}

export const headroomContextHandler = implement(getHeadroomContext, async (ctx, { quote_id }) => {
  const quote = await loadQuote(ctx, quote_id);
  return loadHeadroomContext(ctx, quote, await loadContent(ctx, quote));
});

export async function loadForecaster(ctx: UserContext, quote: Quote, content: QuoteContent): Promise<Forecaster> {
  return {
    context: await loadHeadroomContext(ctx, quote, content),
    deal: quote,
    current: await completeBasis(ctx, quote, skusOf(content.lines)),
  };
}
