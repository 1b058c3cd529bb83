import { randomUUID } from 'node:crypto';
import { partsOf } from '../../../../core/features/approvals/describe-policy.ts';
import { testsMargin, withoutMarginRules } from '../../../../core/features/approvals/margin-rules.ts';
import { peopleNamedBy, type Policy, policySchema } from '../../../../core/features/approvals/policy.ts';
import type { Part } from '../../../../core/features/config-transfer/compare-parts.ts';
import { APPROVAL_RULES_AREA } from '../../../../core/features/config-transfer/operations.ts';
import {
  fromPortable,
  type PortablePolicy,
  portablePolicySchema,
  type Renaming,
  toPortable,
} from '../../../../core/features/config-transfer/portable-policy.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import type { ConditionField } from '../../../../core/reference/conditions/tree.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { replacePolicy } from '../../../features/approvals/policy/policy-admin.ts';
import { loadPublishedPolicy } from '../../../features/approvals/policy/published-policy.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadLibrary } from '../../../reference/clause-library/library.ts';
import { type Area, mentionsIn, mentionsOf } from './area.ts';

const UNCHANGED: Renaming = { person: (key) => key, clause: (key) => key };
const NO_POLICY: Policy = {
  ...{ groups: [], rules: [], workflow: [], templates: [], sku_approvals: [] },
  reminder_hours: 1,
  escalation_hours: 1,
};

const seesMargin = ({ actor }: Context): boolean => !actor || can(actor, 'see_margin');

const lookUpIn = (pairs: [string, string][]): ((key: string) => string) => {
  const values = new Map(pairs);
  return (key) => values.get(key) ?? key;
};

const peopleOf = ({ groups }: PortablePolicy): string[] =>
  groups.flatMap(({ people, backup }) => (backup ? [...people, backup] : people));

async function load(ctx: Context): Promise<PortablePolicy> {
  const { policy } = await loadPublishedPolicy(ctx);
  const ids = peopleNamedBy(policy);
  const users =
    ids.length === 0 ? [] : await ctx.db.selectFrom('users').select(['id', 'email']).where('id', 'in', ids).execute();
  const names = {
    person: lookUpIn(users.map(({ id, email }) => [id, email])),
    clause: lookUpIn((await loadLibrary(ctx)).map(({ id, title }) => [id, title])),
  };
  return seesMargin(ctx)
    ? toPortable(policy, names)
    : { omits_margin_rules: true, ...toPortable(withoutMarginRules(policy), names) };
}

/** The policy that the file would give this installation. A person or a clause that it lacks keeps the file's name. */
export async function incomingPolicy(ctx: Context, portable: PortablePolicy): Promise<Policy> {
  const { policy: present } = await loadPublishedPolicy(ctx);
  const emails = peopleOf(portable);
  const users =
    emails.length === 0
      ? []
      : await ctx.db.selectFrom('users').select(['id', 'email']).where('email', 'in', emails).execute();
  const clauses = (await loadLibrary(ctx)).toSorted(
    (left, right) => Number(right.usage === 'RETIRED') - Number(left.usage === 'RETIRED'),
  );
  const ids = {
    person: lookUpIn(users.map(({ id, email }) => [email, id])),
    clause: lookUpIn(clauses.map(({ id, title }) => [title, id])),
  };
  if (seesMargin(ctx) && !portable.omits_margin_rules) return fromPortable(portable, present, ids, randomUUID);
  const policy = fromPortable(portable, withoutMarginRules(present), ids, randomUUID);
  return { ...policy, rules: [...policy.rules, ...present.rules.filter(testsMargin)] };
}

const ORDERED_LISTS: Record<string, string | undefined> = {
  group: 'approval groups',
  rule: 'approval rules',
  template: 'workflow templates',
};

function parts(portable: PortablePolicy, fields: readonly ConditionField[], incoming: PortablePolicy): Part[] {
  let count = 0;
  const whole = fromPortable(portable, NO_POLICY, UNCHANGED, () => String(count++));
  const policy = incoming.omits_margin_rules ? withoutMarginRules(whole) : whole;
  const people = Object.fromEntries(peopleOf(portable).map((email) => [email, email]));
  // The wording rounds figures and shortens lists, so the conditions themselves are compared too.
  const conditions = new Map([...policy.rules, ...policy.templates].map(({ id, condition }) => [id, condition]));
  return Array.from(partsOf(policy, { fields, people }), ([key, [name, words]]) => {
    const [kind = '', id = ''] = key.split(' ');
    const orderedAmong = ORDERED_LISTS[kind];
    return { name, words, value: [words, orderedAmong && conditions.get(id)], orderedAmong };
  });
}

export const approvalRulesArea: Area<PortablePolicy> = {
  name: APPROVAL_RULES_AREA,
  label: 'Approval rules',
  needs: 'manage_approvals',
  schema: portablePolicySchema,
  load,
  parts,
  mentions: (portable) => [
    ...mentionsOf('person', peopleOf(portable)),
    ...mentionsOf(
      'product',
      portable.sku_approvals.map(({ sku }) => sku),
    ),
    ...[...portable.rules, ...portable.templates].flatMap(({ condition }) => mentionsIn(condition)),
  ],
  admit(ctx, { rules }) {
    if (seesMargin(ctx) || !rules.some(testsMargin)) return;
    throw new AppError(
      'FORBIDDEN',
      'These approval rules test margin, so only someone who may see margin can compare or apply them. Export them yourself to get a file without those rules.',
    );
  },
  async apply(ctx, portable) {
    const policy = parseInput(policySchema, await incomingPolicy(ctx, portable));
    await replacePolicy(ctx, policy, 'Applied from another installation’s configuration');
  },
};
