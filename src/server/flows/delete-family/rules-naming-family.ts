import { type ConditionGroup, predicatesOf } from '../../../core/reference/conditions/tree.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** The rules that test for a family, in words. Without the family they would silently stop applying. */
export async function rulesNamingFamily({ db }: Context, family: string): Promise<string[]> {
  const productRules = await db.selectFrom('product_rules').select(['name', 'condition']).execute();
  const promotions = await db.selectFrom('promotions').select(['name', 'condition']).execute();
  const published = db.selectFrom('approval_policies').select('policy').orderBy('version', 'desc').limit(1);
  const policies = [
    ...(await published.execute()),
    ...(await db.selectFrom('approval_draft').select('policy').execute()),
  ];
  const clauses = await db
    .selectFrom('clause_versions')
    .distinctOn('clause_id')
    .select(['title as name', 'condition', 'usage'])
    .orderBy('clause_id')
    .orderBy('version', 'desc')
    .execute();

  const testsFamily = ({ condition }: { condition: ConditionGroup }): boolean =>
    predicatesOf(condition).some(
      ({ field, value }) => ['families', 'family'].includes(field) && [value].flat().includes(family),
    );
  const named = (kind: string, rules: readonly { name: string; condition: ConditionGroup }[]): string[] =>
    rules.filter(testsFamily).map(({ name }) => `the ${kind} "${name}"`);
  const approvalRules = policies.flatMap(({ policy }) => policy?.rules ?? []);
  const templates = policies.flatMap(({ policy }) => policy?.templates ?? []);
  const clausesByRule = clauses.filter(({ usage }) => usage === 'BY_RULE');
  return [
    ...named('product rule', productRules),
    ...new Set(named('approval rule', approvalRules)),
    ...new Set(named('workflow template', templates)),
    ...named('clause', clausesByRule),
    ...named('promotion', promotions),
  ];
}
