import type { ClauseChange, QuoteClause } from './clause.ts';
import { fillMergeFields, type MergeValues } from './merge-fields.ts';

/** Wording that a quote may carry without an edit: a library clause, or a global account's negotiated terms. */
export interface OfferedClause extends Pick<QuoteClause, 'id' | 'title' | 'wording' | 'version' | 'printed_for'> {
  /** Legal approves it wherever it is used. */
  is_non_standard: boolean;
  /** Why the quote gets it, or null when it must be added by hand. */
  reason: string | null;
}

/** What a seller did to one clause of one quote. Wording is null where the offered clause's own is kept. */
export interface OwnChange {
  clause_id: string;
  change: ClauseChange;
  wording: string | null;
  /** These two are set only for a clause that was written on the quote. */
  title: string | null;
  printed_for: QuoteClause['printed_for'] | null;
}

const ADDED_BY_HAND = 'Added to this quote.';

function changed(offered: OfferedClause, own: OwnChange | undefined, values: MergeValues): QuoteClause[] {
  const applies = offered.reason !== null;
  if (!applies && own?.change !== 'ADDED') return [];
  const wording = own?.wording ?? offered.wording;
  const isReworded = wording !== offered.wording;
  const change = own?.change === 'REMOVED' ? 'REMOVED' : !applies ? 'ADDED' : isReworded ? 'EDITED' : null;
  return [
    {
      ...offered,
      wording,
      text: fillMergeFields(wording, values),
      standard_text: isReworded ? fillMergeFields(offered.wording, values) : null,
      change,
      is_non_standard: offered.is_non_standard || change !== null,
      reason: offered.reason ?? ADDED_BY_HAND,
    },
  ];
}

/**
 * The offered clauses in their order, then the quote's own. An edit of a clause that no longer applies is kept but has
 * no effect.
 */
export function selectClauses(
  offered: readonly OfferedClause[],
  changes: readonly OwnChange[],
  values: MergeValues,
  valuesForEveryone = values,
): QuoteClause[] {
  const changeOf = new Map(changes.map((change) => [change.clause_id, change]));
  const written = changes.flatMap(({ clause_id, title, wording, printed_for }): OfferedClause[] =>
    title && wording && printed_for
      ? [{ id: clause_id, title, wording, version: null, printed_for, is_non_standard: true, reason: null }]
      : [],
  );
  return [...offered, ...written].flatMap((clause) =>
    changed(clause, changeOf.get(clause.id), clause.printed_for === 'EVERYONE' ? valuesForEveryone : values),
  );
}
