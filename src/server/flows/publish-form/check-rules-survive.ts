import { AppError } from '../../../core/foundation/api/errors.ts';
import { predicateProblem } from '../../../core/reference/conditions/check.ts';
import { type Condition, predicatesOf } from '../../../core/reference/conditions/tree.ts';
import { conditionFieldsOf } from '../../../core/reference/forms/condition-fields.ts';
import type { Form } from '../../../core/reference/forms/definition.ts';
import { loadPublishedPolicy } from '../../features/approvals/policy/published-policy.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLibrary } from '../../reference/clause-library/library.ts';

/** Product rules are not among them: they test only built-in fields, which cannot be removed. */
async function loadRules(ctx: Context): Promise<{ subject: string; condition: Condition }[]> {
  const { rules, templates } = (await loadPublishedPolicy(ctx)).policy;
  const clauses = (await loadLibrary(ctx)).filter(({ usage }) => usage === 'BY_RULE');
  return [
    ...[...rules, ...templates].map(({ condition }) => ({ subject: 'An approval rule', condition })),
    ...clauses.map(({ title, condition }) => ({ subject: `The rule of the clause "${title}"`, condition })),
  ];
}

/** Refuses to remove a field that a rule tests, because a broken rule sends every quote to deal desk or to legal. */
export async function checkRulesSurvive(ctx: Context, before: Form, after: Form): Promise<void> {
  const [earlier, later] = [conditionFieldsOf(before), conditionFieldsOf(after)];
  for (const { subject, condition } of await loadRules(ctx)) {
    const broken = predicatesOf(condition).find(
      (predicate) => !predicateProblem(predicate, earlier) && predicateProblem(predicate, later),
    );
    const field = earlier.find(({ key }) => key === broken?.field);
    if (!field) continue;
    throw new AppError(
      'CONFLICT',
      `${subject} tests ${field.label}. Have that rule changed before you remove the field or change its kind.`,
    );
  }
}
