import { groupBy } from '../../../foundation/collections/group-by.ts';
import { addDays } from '../../../foundation/time/dates.ts';
import type { PlacedOption, Wanted } from '../../../quote/changes/contract-change.ts';
import { yearsOf } from '../../../reference/quote-fields/term.ts';
import type { ContractLine, ContractWithLines } from '../contract.ts';
import { entitlementOn, unitsOn } from '../entitlements.ts';
import { bookedPeriodOn, cutAtEdges, startsWithin } from '../net-of-credits.ts';
import type { FurtherBundle } from './further-bundles.ts';
import { kindsOf, unitsHeld } from './held.ts';
import type { OptionTarget } from './reconfigure.ts';

/** Days within one contract year over which nothing that the contract grants changes. */
interface Stretch {
  start_date: string;
  end_date: string;
  /** Counted from 0. */
  year: number;
}

/** Units that are taken off a line, or that are added at its price. */
export interface Units extends Stretch {
  line: ContractLine;
  quantity: number;
}

export type Place = Omit<PlacedOption, 'line_id'>;

export interface Addition extends Units {
  /** The contracted price is the baseline only until the quantity first booked has doubled. */
  isBeyondDouble: boolean;
  /** The option of a reconfigured bundle that the units are for. */
  target?: OptionTarget;
  /** The units come with further bundles, whose price covers them. */
  isIncluded?: boolean;
  /** Where further bundles, or the options that come with them, join a bundle of the contract. */
  place?: Place;
}

function stretchesFrom(contract: ContractWithLines, day: string): Stretch[] {
  const years = yearsOf({ contract_start_date: contract.start_date, contract_end_date: contract.end_date });
  const granted = contract.lines.flatMap(({ entitlements }) => entitlements);
  const periods = [...new Map(granted.map((each) => [each.start_date + each.end_date, each])).values()];
  return years.flatMap(({ start, end }, year) =>
    cutAtEdges({ start_date: start > day ? start : day, end_date: end }, periods).map((dates) => ({ ...dates, year })),
  );
}

/** Joins neighbouring stretches of one year and one booked period that have the same number of units. */
function joined<Part extends Units>(parts: readonly Part[]): Part[] {
  const whole: Part[] = [];
  for (const part of [...groupBy(parts, ({ line }) => line.id).values()].flat()) {
    const last = whole.at(-1);
    const goesOn =
      last?.line === part.line &&
      part.line.calendar !== 'ONE_TIME' &&
      last.year === part.year &&
      last.quantity === part.quantity &&
      addDays(last.end_date, 1) === part.start_date &&
      // A mid-term line's years are not the contract's, and units that a line has lost in between have their own net.
      bookedPeriodOn(part.line, last.start_date) === bookedPeriodOn(part.line, part.start_date) &&
      unitsOn(part.line, last.start_date) === unitsOn(part.line, part.start_date);
    if (goesOn) last.end_date = part.end_date;
    else whole.push({ ...part });
  }
  return whole;
}

/** Keeps count of the units that are given back, so that none is given back twice. */
function createLedger(
  contract: ContractWithLines,
  stretches: readonly Stretch[],
): {
  left: (line: ContractLine, stretch: Stretch) => number;
  giveBack: (line: ContractLine, stretch: Stretch, wanted: number) => number;
  givenBack: () => Units[];
} {
  const supportOf = groupBy(contract.lines, ({ parent_id }) => parent_id);
  const taken = new Map<ContractLine, Map<Stretch, number>>();
  const takenIn = (line: ContractLine, stretch: Stretch): number => taken.get(line)?.get(stretch) ?? 0;
  const onwardFrom = (stretch: Stretch): Stretch[] => stretches.slice(stretches.indexOf(stretch));
  const left = (line: ContractLine, stretch: Stretch): number =>
    unitsOn(line, stretch.start_date) - takenIn(line, stretch);

  function giveBack(line: ContractLine, stretch: Stretch, wanted: number): number {
    // A returned one-time product does not come back, so units that are already returned on a later day cannot be
    // returned now.
    const days = line.calendar === 'ONE_TIME' ? onwardFrom(stretch) : [stretch];
    const units = Math.min(wanted, ...days.map((each) => left(line, each)));
    for (const each of units > 0 ? days : []) {
      taken.set(line, (taken.get(line) ?? new Map<Stretch, number>()).set(each, takenIn(line, each) + units));
      // Support is given back when its quantity exceeds that of the product that it covers.
      for (const support of supportOf.get(line.id) ?? [])
        giveBack(support, each, left(support, each) - left(line, each));
    }
    return Math.max(0, units);
  }

  function givenBack(): Units[] {
    return contract.lines.flatMap((line) =>
      stretches.flatMap((stretch, index) => {
        const earlier = line.calendar === 'ONE_TIME' ? stretches[index - 1] : undefined;
        const quantity = takenIn(line, stretch) - (earlier ? takenIn(line, earlier) : 0);
        return quantity > 0 ? { ...stretch, line, quantity } : [];
      }),
    );
  }
  return { left, giveBack, givenBack };
}

/** The units of a SKU on a day, counting only the booking that first brought the SKU onto the contract. */
function firstBooked(lines: readonly ContractLine[], day: string): number {
  const originals = lines.filter(({ origin }) => origin === 'original');
  const first = originals.length > 0 ? originals : lines.slice(0, 1);
  return unitsHeld(
    first.map((line) => ({ ...line, entitlements: line.booked ?? line.entitlements })),
    day,
  );
}

/** Some lines of one SKU, and the units that they should add up to. */
interface Goal extends Pick<Addition, 'target' | 'isIncluded' | 'place'> {
  sku: string;
  lines: readonly ContractLine[];
  /** The units wanted on a stretch. If it returns nothing, the stretch stays as it is. */
  unitsIn: (stretch: Stretch) => number | null | undefined;
}

function unitsWanted(
  { quantities, keeps_steps }: Wanted,
  lines: readonly ContractLine[],
  stretches: readonly Stretch[],
): Goal['unitsIn'] {
  return ({ year, start_date }) => {
    const units = quantities[year];
    if (!units || !keeps_steps) return units;
    const firstDay = stretches.find((each) => each.year === year)?.start_date ?? start_date;
    return Math.max(0, units + unitsHeld(lines, start_date) - unitsHeld(lines, firstDay));
  };
}

/** What must be given back, newest purchase first, and what must be added, for the customer to own what is wanted. */
export function differencesFrom(
  contract: ContractWithLines,
  day: string,
  wanted: readonly Wanted[],
  targets: readonly OptionTarget[] = [],
  further: readonly FurtherBundle[] = [],
): { givenBack: Units[]; added: Addition[]; newOptions: OptionTarget[] } {
  const stretches = stretchesFrom(contract, day);
  const ledger = createLedger(contract, stretches);
  const [bySku, kindOf] = [groupBy(contract.lines, ({ sku }) => sku), kindsOf(contract)];
  const added: Addition[] = [];

  /** The units of a SKU on a stretch, after all that has been given back and added so far. */
  function unitsAfter(lines: readonly ContractLine[], stretch: Stretch, additions: readonly Addition[]): number {
    const inForce = additions.filter(({ line, start_date, end_date }) =>
      line.calendar === 'ONE_TIME' ? start_date <= stretch.start_date : startsWithin(stretch, { start_date, end_date }),
    );
    const kept = lines.reduce((units, line) => units + ledger.left(line, stretch), 0);
    return inForce.reduce((units, { quantity }) => units + quantity, kept);
  }

  const addedBySku = new Map<string, Addition[]>();
  function reach({ sku, lines, unitsIn, ...purpose }: Goal): void {
    const [ofSku, earlier] = [bySku.get(sku) ?? [], addedBySku.get(sku) ?? []];
    const newestFirst = purpose.target?.isOneTime
      ? []
      : lines.filter((line) => kindOf(line) !== 'following_support').reverse();
    const own: Addition[] = [];
    for (const stretch of stretches) {
      const units = unitsIn(stretch);
      if (units == null) continue;
      let excess = unitsAfter(lines, stretch, own) - units;
      for (const line of newestFirst) if (excess > 0) excess -= ledger.giveBack(line, stretch, excess);
      const line = [...lines, ...ofSku].find((other) => entitlementOn(other, stretch.start_date)) ?? ofSku[0];
      if (excess >= 0 || !line?.calendar) continue;
      const room = 2 * firstBooked(ofSku, stretch.start_date) - unitsAfter(ofSku, stretch, [...earlier, ...own]);
      // Included units cost nothing on either side of that limit.
      const within = purpose.isIncluded ? -excess : Math.max(0, Math.min(-excess, room));
      own.push(
        { ...stretch, ...purpose, line, quantity: within, isBeyondDouble: false },
        { ...stretch, ...purpose, line, quantity: -excess - within, isBeyondDouble: true },
      );
    }
    addedBySku.set(sku, [...earlier, ...own]);
    for (const isBeyond of [false, true])
      added.push(...joined(own.filter(({ quantity, isBeyondDouble }) => quantity > 0 && isBeyondDouble === isBeyond)));
  }

  for (const target of targets) {
    const { option, lines, bundlesOn, unitsFor } = target;
    reach({ sku: option.sku, lines, target, unitsIn: ({ start_date }) => unitsFor(bundlesOn(start_date)) });
  }
  // Further bundles join the one that they are built like, unless a typed quantity gives them other options than it has.
  const typed = new Map(wanted.map(({ sku, quantities }) => [sku, quantities]));
  const joining = further.filter(({ options }) => options.every(({ sku }) => !typed.has(sku)));
  const joinedIds = new Map(joining.map(({ sku, contract_line_id }) => [sku, contract_line_id]));
  function placeIn(bundleSku: string, option_path: string[]): Place | undefined {
    const bundle_id = joinedIds.get(bundleSku);
    return bundle_id === undefined ? undefined : { bundle_id, option_path };
  }
  // Support comes last, since giving back what it covers has reduced it already.
  const isSupport = ({ sku }: Wanted): number => Number(bySku.get(sku)?.[0]?.calendar === null);
  for (const row of wanted.toSorted((left, right) => isSupport(left) - isSupport(right))) {
    const lines = bySku.get(row.sku) ?? [];
    reach({ sku: row.sku, lines, place: placeIn(row.sku, []), unitsIn: unitsWanted(row, lines, stretches) });
  }
  // Further bundles bring their options, except where the seller has said how many of one the customer should own.
  const raised = groupBy(
    added.filter(({ target }) => !target),
    ({ line }) => line.sku,
  );
  for (const { sku: bundleSku, options } of further) {
    const bundles = raised.get(bundleSku);
    if (!bundles) continue;
    for (const { sku, path, per_bundle, isIncluded } of options) {
      const unitsIn = (stretch: Stretch): number | null =>
        typed.get(sku)?.[stretch.year] == null ? per_bundle * unitsAfter([], stretch, bundles) : null;
      reach({ sku, lines: [], isIncluded, place: placeIn(bundleSku, path), unitsIn });
    }
  }
  const newOptions = targets.filter(({ option }) => !bySku.has(option.sku));
  return { givenBack: joined(ledger.givenBack()), added, newOptions };
}

/** Every recurring unit from a day on. */
export function allRecurringFrom(contract: ContractWithLines, day: string): Units[] {
  const stretches = stretchesFrom(contract, day);
  const recurring = contract.lines.filter(({ calendar }) => calendar !== 'ONE_TIME');
  const units = recurring.flatMap((line) =>
    stretches.map((stretch) => ({ ...stretch, line, quantity: unitsOn(line, stretch.start_date) })),
  );
  return joined(units.filter(({ quantity }) => quantity > 0));
}
