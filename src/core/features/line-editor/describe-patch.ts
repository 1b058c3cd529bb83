import { capitalize, countOf, listOf } from '../../foundation/text/words.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { FOLLOWED_VALUES } from './follow-bundles.ts';
import { fieldLabel, LINE_VALUE_LABELS } from './labels.ts';
import { type Change, changedValues, type Patch } from './patch.ts';

const MAX_NAMED = 3;

function named(lines: readonly QuoteLine[]): string {
  return lines.length > MAX_NAMED ? countOf(lines.length, 'line') : listOf(lines.map(({ sku }) => sku));
}

function inWords(labels: readonly string[]): string {
  const distinct = [...new Set(labels)].map((label) =>
    label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()),
  );
  return distinct.length > MAX_NAMED + 1 ? countOf(distinct.length, 'value') : `the ${listOf(distinct)}`;
}

/** The figure that was typed, when one plain value is all that changed. */
function asFigure(values: readonly unknown[], label: string | undefined): string {
  const [value] = values;
  const isPlain = typeof value === 'number' || (typeof value === 'string' && /^-?[\d.]+$/.test(value));
  if (!isPlain || values.some((other) => other !== value)) return '';
  return ` to ${value}${/discount|uplift|rate/i.test(label ?? '') ? '%' : ''}`;
}

/** For the history: "Added NM-CLOUD; changed the quote discount to 22%". */
export function describePatch(patch: Patch): string {
  // Options that only came, went or moved with their bundle are not named.
  const onlyFollows = ({ before, after }: Change<QuoteLine>): boolean => {
    const bundle = patch.lines.get((before ?? after)?.bundle_id ?? '');
    if (before?.bundle_id === undefined || !after) return bundle !== undefined && !(bundle.before && bundle.after);
    return changedValues(before, after).every((name) => name === 'sort_key' || FOLLOWED_VALUES.includes(name));
  };
  const changes = [...patch.lines.values()].filter((change) => !onlyFollows(change));
  const added = changes.flatMap(({ before, after }) => (!before && after ? [after] : []));
  const removed = changes.flatMap(({ before, after }) => (before && !after ? [before] : []));
  const updated = changes.flatMap(({ before, after }) =>
    before && after
      ? [
          {
            line: after,
            names: changedValues(before, after).filter((name) => after[name] != null || !name.startsWith('quantit')),
          },
        ]
      : [],
  );
  const lineLabels = updated.flatMap(({ names }) => names.map((name) => LINE_VALUE_LABELS[name]));
  const lineFigure = asFigure(
    updated.flatMap(({ line, names }) => names.map((name) => line[name])),
    lineLabels[0],
  );
  const fieldLabels = [...patch.fields.keys()].map(fieldLabel);
  const fieldFigure = asFigure(
    [...patch.fields.values()].map(({ after }) => after),
    fieldLabels[0],
  );

  const sentence = [
    added.length > 0 && `added ${named(added)}`,
    removed.length > 0 && `removed ${named(removed)}`,
    updated.length > 0 && `changed ${inWords(lineLabels)} of ${named(updated.map(({ line }) => line))}${lineFigure}`,
    fieldLabels.length > 0 && `changed ${inWords(fieldLabels)}${fieldFigure}`,
  ]
    .filter(Boolean)
    .join('; ');
  return capitalize(sentence || 'rearranged a bundle’s options');
}
