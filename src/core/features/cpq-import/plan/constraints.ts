import { groupBy } from '../../../foundation/collections/group-by.ts';
import type { BundleConstraint } from '../../../reference/bundles/definition.ts';
import type { SourceRecord } from '../source/objects.ts';
import type { Ledger } from './ledger.ts';
import type { SourceOption } from './options.ts';

export type SourceConstraint = SourceRecord<'SBQQ__OptionConstraint__c'>;
export type Clause = Omit<BundleConstraint, 'id'>;

/** Alternatives multiply when they are written out as constraints. */
const MAX_CLAUSES_PER_OPTION = 200;

/** The constraints of one group must all be met. Each group, and each constraint that has none, is an alternative. */
function alternativesOf(constraints: readonly SourceConstraint[]): SourceConstraint[][] {
  const members = constraints.flatMap((constraint) =>
    (constraint.OptionConstraintGroup?.split(/,(?! )/) ?? [constraint]).map((group) => ({ group, constraint })),
  );
  return Array.from(groupBy(members, ({ group }) => group).values(), (own) => own.map(({ constraint }) => constraint));
}

/** Every way to take one item from each list. */
function combinationsOf(lists: readonly string[][]): string[][] {
  return lists.reduce<string[][]>(
    (ways, list) => ways.flatMap((way) => list.map((item) => [...new Set([...way, item])])),
    [[]],
  );
}

/** `ids` has the options of one bundle. */
export function clausesOf(
  constraints: readonly SourceConstraint[],
  ids: ReadonlyMap<SourceOption | undefined, string>,
  ledger: Ledger,
): Clause[] {
  const isDependency = ({ Type }: SourceConstraint): boolean => Type?.toLowerCase() === 'dependency';
  ledger.leaveOut(
    constraints.filter(({ Active }) => Active === false),
    'It is inactive.',
  );
  ledger.leaveOut(
    constraints.filter(({ Type = '' }) => !/^(dependency|exclusion)$/i.test(Type)),
    'It is neither a dependency nor an exclusion.',
  );
  const usable = constraints.filter(
    ({ Active, Type = '', ConstrainedOption, ConstrainingOption }) =>
      Active !== false &&
      /^(dependency|exclusion)$/i.test(Type) &&
      ids.has(ConstrainedOption) &&
      ids.has(ConstrainingOption),
  );

  return [...groupBy(usable, (each) => `${isDependency(each)} ${ids.get(each.ConstrainedOption)}`).values()].flatMap(
    (own) => {
      const [first] = own;
      if (!first) return [];
      const option = ids.get(first.ConstrainedOption) ?? '';
      const alternatives = alternativesOf(own).map((all) =>
        all.map(({ ConstrainingOption }) => ids.get(ConstrainingOption) ?? '').sort(),
      );
      if (
        isDependency(first) &&
        alternatives.reduce((count, { length }) => count * length, 1) > MAX_CLAUSES_PER_OPTION
      ) {
        return ledger.leaveOut(own, 'The groups of constraints on its option allow too many combinations.') ?? [];
      }
      const isJoined = own.length > 1 && (isDependency(first) || alternatives.length < own.length);
      for (const constraint of own) {
        ledger.carry(
          constraint,
          isJoined &&
            'It is joined with the others on its option: those of one group count together, and any one group is enough. Check the result.',
          constraint.CheckPriorPurchases && 'Headroom looks only at the bundle, and not at earlier purchases.',
        );
      }
      return isDependency(first)
        ? combinationsOf(alternatives).map((any) => ({ when_all: [option], then_any: any.sort(), message: '' }))
        : alternatives.map((all) => ({ when_all: [...new Set([option, ...all])], then_any: [], message: '' }));
    },
  );
}
