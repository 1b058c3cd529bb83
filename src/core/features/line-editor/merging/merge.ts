import { isSame } from '../../../foundation/collections/is-same.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import { yearsOf } from '../../../reference/quote-fields/term.ts';
import { type Knowledge, problemsOf } from '../check-patch.ts';
import type { Command, LineValue } from '../commands.ts';
import { followBundles } from '../follow-bundles.ts';
import {
  type Change,
  changedValues,
  type Draft,
  fieldOf,
  type Patch,
  patchOf,
  valuesOf,
  applyPatch,
} from '../patch.ts';
import { mergeBundles } from './merge-bundles.ts';
import { type MergedRamp, mergeRamp } from './merge-ramp.ts';

/** One of my changes that conflicts with one of theirs. */
export interface Collision {
  /** Absent for a header field. */
  line?: QuoteLine;
  /** The field or the line's value. Absent when the line as a whole was added or removed. */
  name?: string;
  /** For a whole line, the line or null. */
  mine: unknown;
  theirs: unknown;
  /** The commands that reapply my change over theirs. */
  commands: Command[];
}

export interface Merge {
  /** My changes that conflict with nothing, as a patch on their draft. */
  patch: Patch;
  collisions: Collision[];
}

export type Proposal = Collision & { collides: boolean };

type Products = Knowledge['products'];

const QUANTITY: LineValue[] = ['quantity', 'quantities'];

type RampMerger = (...sides: [before: QuoteLine, after: QuoteLine, their: QuoteLine]) => MergedRamp | undefined;

/** The years that only I changed are applied at once. The years that we both changed are conflicts. */
function rampProposals(line: QuoteLine, { mine, theirs, addsToTheirs }: MergedRamp): Proposal[] {
  const proposalOf = (quantities: number[], collides: boolean): Proposal => ({
    line,
    name: 'quantity',
    mine: quantities,
    theirs: collides && addsToTheirs ? theirs : (line.quantities ?? line.quantity),
    commands: [{ type: 'update_lines', lines: [{ id: line.id, quantities }] }],
    collides,
  });
  return [
    ...(addsToTheirs ? [proposalOf(theirs, false)] : []),
    ...(isSame(mine, theirs) ? [] : [proposalOf(mine, true)]),
  ];
}

function updateProposals(before: QuoteLine, after: QuoteLine, their: QuoteLine, rampOf: RampMerger): Proposal[] {
  const names = new Set(changedValues(before, after).map((name) => (name === 'quantities' ? 'quantity' : name)));
  return [...names].flatMap((name) => {
    const valueIn = (line: QuoteLine): unknown =>
      name === 'quantity' ? (line.quantities ?? line.quantity) : line[name];
    const [mine, theirs] = [valueIn(after), valueIn(their)];
    if (isSame(mine, theirs)) return [];
    const collides = !isSame(theirs, valueIn(before));
    const ramp = collides && name === 'quantity' && rampOf(before, after, their);
    if (ramp) return rampProposals(their, ramp);
    const changes = { id: after.id, ...valuesOf(after, name === 'quantity' ? QUANTITY : [name]) };
    const commands: Command[] = [{ type: 'update_lines', lines: [changes] }];
    return [{ line: their, name, mine, theirs, commands, collides }];
  });
}

function lineProposals(
  { before, after }: Change<QuoteLine>,
  their: QuoteLine | undefined,
  supportOf: (id: string) => QuoteLine[],
  rampOf: RampMerger,
): Proposal[] {
  if (after && their) return updateProposals(before ?? after, after, their, rampOf);
  if (after) {
    const commands: Command[] = [{ type: 'add_lines', lines: before ? [after, ...supportOf(after.id)] : [after] }];
    return [{ line: after, mine: after, theirs: null, commands, collides: before !== null }];
  }
  if (!before || !their) return [];
  const collides = changedValues(before, their).some((name) => name !== 'sort_key');
  return [{ line: their, mine: null, theirs: their, commands: [{ type: 'remove_lines', ids: [their.id] }], collides }];
}

/** Removals are joined into one command, since each looks through all the lines for support. */
export function commandsFor(chosen: readonly Collision[]): Command[] {
  const commands = chosen.flatMap((collision) => collision.commands);
  const ids = commands.flatMap((command) => (command.type === 'remove_lines' ? command.ids : []));
  const others = commands.filter(({ type }) => type !== 'remove_lines');
  return ids.length > 0 ? [...others, { type: 'remove_lines', ids }] : others;
}

function proposalsOf(mine: Draft, patch: Patch, theirs: Draft, products: Products): Proposal[] {
  const rampOf: RampMerger = (...sides) =>
    mergeRamp(sides, yearsOf(theirs.fields), products.get(sides[0].sku)?.calendar === 'ONE_TIME');
  const fields = [...patch.fields].flatMap(([name, { before, after }]): Proposal[] => {
    const their = fieldOf(theirs.fields, name);
    const commands: Command[] = [{ type: 'set_fields', fields: { [name]: after } }];
    return isSame(their, after)
      ? []
      : [{ name, mine: after, theirs: their, commands, collides: !isSame(their, before) }];
  });
  const supportOf = (id: string): QuoteLine[] =>
    [...mine.lines.values()].filter(
      (line) => line.parent_id === id && !theirs.lines.has(line.id) && !patch.lines.has(line.id),
    );
  const bundles = mergeBundles(mine, patch, theirs, (...sides) => updateProposals(...sides, rampOf));
  const lines = bundles.others.flatMap(([id, change]) =>
    lineProposals(change, theirs.lines.get(id), supportOf, rampOf),
  );

  // If support was removed only because its line was, it waits until the conflict about that line is settled.
  const disputed = new Set(
    lines.flatMap(({ line, mine: kept, collides }) => (collides && kept === null && line ? [line.id] : [])),
  );
  return [
    ...fields,
    ...bundles.proposals,
    ...lines.filter(({ line, mine: kept }) => kept !== null || !disputed.has(line?.parent_id ?? '')),
  ];
}

/** Each change of a patch that a draft lacks, whether or not it collides. For a ramp, all my years are one change. */
export function differencesFrom(draft: Draft, patch: Patch, products: Products): Collision[] {
  const proposals = proposalsOf(applyPatch(draft, patch), patch, draft, products);
  const last = new Map(proposals.map((proposal) => [`${proposal.line?.id} ${proposal.name}`, proposal]));
  return [...last.values()].map(({ line, name, ...rest }) => ({
    line,
    name,
    ...rest,
    ...(name === 'quantity' && { theirs: line?.quantities ?? line?.quantity }),
  }));
}

const isMoney = ({ name, line, theirs }: Proposal): boolean =>
  name === 'unit_list_price' ||
  name === 'adjustment' ||
  (!name && theirs === null && line?.unit_list_price !== undefined);

/**
 * Lays my patch, which led to `mine`, over their draft, value by value, and a ramp year by year. A change collides when both sides changed the
 * same value differently, when one removed what the other changed, when it is money and they changed the currency, or
 * when it would break a rule together with theirs.
 */
export function merge(mine: Draft, patch: Patch, theirs: Draft, knowledge: Knowledge): Merge {
  const proposals = proposalsOf(mine, patch, theirs, knowledge.products);
  const myCurrency = patch.fields.get('currency_code')?.before ?? mine.fields.currency_code;
  if (myCurrency !== theirs.fields.currency_code)
    for (const proposal of proposals.filter(isMoney)) proposal.collides = true;

  for (;;) {
    const standing = proposals.filter(({ collides }) => !collides);
    const merged = followBundles(theirs, patchOf(theirs, commandsFor(standing)), knowledge.products);
    const faulty = new Set(problemsOf(theirs, merged, knowledge).map(({ line_id }) => line_id));
    if (faulty.size === 0 || standing.length === 0)
      return { patch: merged, collisions: proposals.filter(({ collides }) => collides) };
    const named = standing.filter(({ line }) => line && faulty.has(line.id));
    for (const proposal of named.length > 0 ? named : standing) proposal.collides = true;
  }
}
