import { commitmentOf } from '../../core/approvals/commitment.ts';
import { MARGIN_FIELD } from '../../core/approvals/fact-fields.ts';
import { clauseFacts } from '../../core/approvals/facts.ts';
import { withoutMarginRules } from '../../core/approvals/margin-rules.ts';
import { type Colleague, peopleFor } from '../../core/approvals/members.ts';
import { getHeadroomContext, type HeadroomContext } from '../../core/approvals/operations.ts';
import type { Policy } from '../../core/approvals/policy.ts';
import { route } from '../../core/approvals/route.ts';
import { groupBy } from '../../core/collections/group-by.ts';
import { can } from '../../core/identity/capabilities.ts';
import type { Quote, QuoteContent } from '../../core/quotes/quote.ts';
import { clausesForQuote } from '../terms/clauses-for-quote.ts';
import { usdRate } from '../costs/usd-rate.ts';
import { quoteConditionFields } from '../forms/load-quote-form.ts';
import { implement } from '../http/handler.ts';
import type { UserContext } from '../platform/context.ts';
import { loadContent, loadQuote } from '../quotes/load-quote.ts';
import { draftSnapshot } from '../quotes/revisions.ts';
import { assessDraft } from './assess-draft.ts';
import { interestedIn } from './case.ts';
import { loadColleagues } from './colleagues.ts';
import { loadEarlierDecisions, todayFor, verdictOn } from './earlier-approvals.ts';
import { loadWordingFields } from './fact-fields.ts';
import { loadPublishedPolicy } from './published-policy.ts';
import { seatsOf } from './seats.ts';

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

export const headroomContextHandler = implement(getHeadroomContext, async (ctx, { quote_id }) => {
  const quote = await loadQuote(ctx, quote_id);
  const content = await loadContent(ctx, quote);
  const sees_margin = can(ctx.actor, 'see_margin');
  const published = (await loadPublishedPolicy(ctx)).policy;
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
});
