import { AppError } from '../../core/api/errors.ts';
import { predicateProblem } from '../../core/conditions/check.ts';
import { predicatesOf } from '../../core/conditions/tree.ts';
import { conditionFieldsOf } from '../../core/forms/condition-fields.ts';
import type { Form } from '../../core/forms/definition.ts';
import { loadPublishedPolicy } from '../approvals/published-policy.ts';
import type { Context } from '../platform/context.ts';

/** A broken approval rule sends every quote to deal desk, so the form may not take away what one tests. */
export async function checkRulesSurvive(ctx: Context, before: Form, after: Form): Promise<void> {
  const [earlier, later] = [conditionFieldsOf(before), conditionFieldsOf(after)];
  const { policy } = await loadPublishedPolicy(ctx);
  const broken = [...policy.rules, ...policy.templates]
    .flatMap(({ condition }) => predicatesOf(condition))
    .find((predicate) => !predicateProblem(predicate, earlier) && predicateProblem(predicate, later));
  const field = earlier.find(({ key }) => key === broken?.field);
  if (!field) return;
  throw new AppError(
    'CONFLICT',
    `An approval rule tests ${field.label}. Have that rule changed before you remove the field or change its kind.`,
  );
}
