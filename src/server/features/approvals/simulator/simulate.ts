import { withEveryField } from '../../../../core/features/approvals/facts.ts';
import { withoutMarginRules } from '../../../../core/features/approvals/margin-rules.ts';
import { peopleFor, territoryOf } from '../../../../core/features/approvals/members.ts';
import { PLAIN_DEAL } from '../../../../core/features/approvals/plain-deal.ts';
import { simulateApproval } from '../../../../core/features/approvals/policy-operations.ts';
import { route } from '../../../../core/features/approvals/route.ts';
import { traceOf } from '../../../../core/features/approvals/trace.ts';
import { AppError, invalidField } from '../../../../core/foundation/api/errors.ts';
import { factProblem } from '../../../../core/reference/conditions/check.ts';
import { fieldNamed } from '../../../../core/reference/conditions/sentence.ts';
import type { ConditionField, Facts } from '../../../../core/reference/conditions/tree.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { implement } from '../../../foundation/http/handler.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { loadContent, loadQuote } from '../../../quote/record/load-quote.ts';
import { draftSnapshot, findRevision } from '../../../quote/revisions/revisions.ts';
import { loadWordingFields } from '../../../reference/facts/fact-fields.ts';
import { assessDraft } from '../headroom/assess-draft.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import { loadPolicies } from '../policy/policy-state.ts';
import { loadPolicyInForce } from '../policy/published-policy.ts';
import { interestedIn } from '../requests/case.ts';
import { flowOf } from '../requests/request-views.ts';
import { seatsOf } from '../requests/seats.ts';

/** The facts of a real quote: the frozen ones if it has been issued, or else those that submitting it would give. */
async function realQuote(ctx: UserContext, quoteId: string): Promise<{ facts: Facts; interested: Set<string> }> {
  const quote = await loadQuote(ctx, quoteId);
  if (quote.quote_type === 'LEGACY')
    throw new AppError('REFUSED', 'A legacy quote is an imported record, so approval rules do not apply to it.');
  const { facts } =
    (await findRevision(ctx, quote.id, quote.revision)) ??
    (await assessDraft(ctx, quote, await draftSnapshot(ctx, quote, await loadContent(ctx, quote))));
  return { facts, interested: await interestedIn(ctx, quote) };
}

function checkFacts(facts: Facts, fields: readonly ConditionField[]): void {
  for (const [key, fact] of Object.entries(facts)) {
    const field = fieldNamed(fields, key);
    const problem = field ? factProblem(fact, field) : `There is no field "${key}".`;
    if (problem) throw invalidField(`facts.${key}`, problem);
  }
}

export const simulateHandler = implement(simulateApproval, async (ctx, { rules, quote_id, facts: given }) => {
  const fields = await loadWordingFields(ctx);
  checkFacts(given, fields);
  const whole = rules === 'draft' ? (await loadPolicies(ctx)).working : (await loadPolicyInForce(ctx)).policy;
  const seesMargin = can(ctx.actor, 'see_margin');
  // Otherwise a user who may not see margin could find its threshold by trying one margin after another.
  const policy = seesMargin ? whole : withoutMarginRules(whole);

  const quote = quote_id ? await realQuote(ctx, quote_id) : { facts: PLAIN_DEAL, interested: new Set<string>() };
  const facts = withEveryField(
    { ...quote.facts, ...given },
    fields.map(({ key }) => key),
  );
  const plan = route(policy, facts, fields);
  const territory = territoryOf(facts);
  const able = (await loadColleagues(ctx, { groups: policy.groups })).filter(({ id }) => !quote.interested.has(id));
  const flow = flowOf(seatsOf(policy, plan, territory, able), seesMargin, ({ step, approval_group, member_id }) => {
    const people = peopleFor(approval_group, territory, able).filter(({ id }) => (member_id ?? id) === id);
    return {
      task_id: null,
      status: step === 0 ? 'pending' : 'awaited',
      people: people.map(({ name }) => name),
      asked_at: null,
      decision: null,
      notes: people.length > 0 ? [] : ['Nobody could decide, so deal desk would have to reassign it.'],
    };
  });
  return { workflow_name: plan.workflow_name, flow, traces: traceOf(policy, facts, fields), omits_margin: !seesMargin };
});
