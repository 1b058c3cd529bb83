import type { TableReading } from '../../foundation/spreadsheets/reading.ts';
import { countOf, listOf } from '../../foundation/text/words.ts';
import type { CatalogSnapshot } from './catalog-snapshot.ts';
import type { PriceListPlan } from './plan-price-list.ts';
import { MAX_LISTED_ERRORS, type PriceChange, type PriceListPreview } from './price-list.ts';
import type { PriceRow } from './price-rows.ts';

const MAX_NAMED = 10;

function countWhere(changes: readonly PriceChange[], test: (change: PriceChange) => unknown): number {
  return changes.filter(test).length;
}

function effectsOf({ changes, movedToToday, overtaken }: PriceListPlan, catalog: CatalogSnapshot): string[] {
  function onTiers(effect: PriceChange['tiers_effect'], words: string): string | false {
    const count = countWhere(changes, ({ tiers_effect }) => tiers_effect === effect);
    return count > 0 && `Volume tiers are ${words} ${countOf(count, 'price')}.`;
  }
  const known = new Set(catalog.families.map(({ name }) => name));
  const families = [...new Set(changes.flatMap(({ product }) => product?.family ?? []))].filter(
    (name) => !known.has(name),
  );
  const named = families.length > MAX_NAMED ? '' : `: ${listOf(families)}`;
  return [
    onTiers('KEPT', 'kept as they are on'),
    onTiers('ADDED', 'added to'),
    onTiers('REPLACED', 'replaced by the file’s on'),
    onTiers('REMOVED', 'removed from'),
    movedToToday > 0 &&
      `${countOf(movedToToday, 'price')} dated in the past will start today, because past prices cannot be changed.`,
    overtaken > 0 && `${countOf(overtaken, 'past row')} will be left out, because a later row is already in force.`,
    families.length > 0 && `${countOf(families.length, 'family', 'families')} will be created${named}.`,
  ].filter((effect) => effect !== false);
}

/** What the file's columns, or the lack of one, mean for the catalog. */
function columnEffects({ rows, letters }: TableReading<PriceRow>, catalog: CatalogSnapshot): string[] {
  const isUndated = rows.length > 0 && rows.every(({ values }) => !values.effective_from);
  const hasDetails = catalog.products.length > 0 && ('name' in letters || 'family' in letters);
  return [
    isUndated && 'The file has no dates, so its prices start today unless you choose a start date.',
    hasDetails && 'Products that exist already keep their names and other details.',
  ].filter((effect) => effect !== false);
}

export function previewOf(
  plan: PriceListPlan,
  reading: TableReading<PriceRow>,
  catalog: CatalogSnapshot,
): PriceListPreview {
  const { changes, unchanged } = plan;
  const dates = [...changes, ...plan.repeated].flatMap(({ effective_from }) => effective_from ?? []).sort();
  const faults = plan.errors.filter(({ question }) => !question);
  const doubts = plan.errors.filter(({ question }) => question);
  return {
    counts: {
      new: countWhere(changes, ({ kind }) => kind === 'NEW'),
      changed: countWhere(changes, ({ kind }) => kind === 'CHANGED'),
      unchanged,
      repeated: plan.repeated.length,
      flagged: countWhere(changes, ({ warnings }) => warnings.length),
      products: countWhere(changes, ({ product }) => product),
      errors: faults.length,
    },
    errors: faults.concat(doubts).slice(0, MAX_LISTED_ERRORS),
    questions: reading.questions,
    notes: reading.notes,
    layout: reading.layout,
    effects: [...effectsOf(plan, catalog), ...columnEffects(reading, catalog)],
    first_date: changes.flatMap(({ effective_from }) => effective_from ?? []).sort()[0] ?? null,
    last_date: dates.at(-1) ?? null,
  };
}
