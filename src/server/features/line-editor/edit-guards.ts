import type { Command } from '../../../core/features/line-editor/commands.ts';
import type { Change, Draft, Patch } from '../../../core/features/line-editor/patch.ts';
import { LINE_RATES, type Remembered } from '../../../core/features/line-editor/remembered-lines.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { permittedChanges } from '../../../core/quote/redact.ts';
import { priceLevelFor } from '../../../core/quote/rights.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { ratesAreNotYours } from '../../../core/reference/quote-fields/field-rules.ts';

/** When undo brings a line back, this restores the values that the user may not set or cannot see. */
export function restoreLines(actor: Actor, patch: Patch, remembered: Remembered): Patch {
  const lines = [...patch.lines].map(([id, { before, after }]): [string, Change<QuoteLine>] => {
    const known = remembered.get(id);
    if (before || !after || !known) return [id, { before, after }];
    if (known.sku !== after.sku) throw new AppError('VALIDATION', `The id ${id} belongs to a line of ${known.sku}.`);
    const { baseline_unit_price, contract_line_id, contracted, distributor_pct } = known;
    const hidden = actor.partner_account_id === null ? {} : { distributor_pct };
    // A renewed option's discount comes from its contract. Any other option's comes from its bundle again.
    const renewed = contract_line_id ? { bundle_discount_pct: known.bundle_discount_pct } : {};
    return [
      id,
      { before, after: { ...after, baseline_unit_price, contract_line_id, contracted, ...renewed, ...hidden } },
    ];
  });
  return { ...patch, lines: new Map(lines) };
}

/**
 * A command that names a hidden value is refused even if it would change nothing, so that a user cannot find the value
 * by guessing.
 */
export function permittedCommands(actor: Actor, quote: Quote, commands: readonly Command[]): Command[] {
  const seesDistributorRate = priceLevelFor(actor, quote) === 'net';
  return commands.map((command) => {
    if (command.type === 'set_fields') return { ...command, fields: permittedChanges(actor, quote, command.fields) };
    if (seesDistributorRate || command.type === 'remove_lines') return command;
    if (command.lines.some(({ distributor_pct }) => distributor_pct != null)) throw ratesAreNotYours();
    return command;
  });
}

export function checkLineRates(actor: Actor, patch: Patch, remembered: Remembered): void {
  if (actor.partner_account_id === null) return;
  for (const [id, { before, after }] of patch.lines) {
    const former = before ?? remembered.get(id);
    if (after && LINE_RATES.some((rate) => after[rate] !== former?.[rate])) {
      throw ratesAreNotYours();
    }
  }
}

/** Refuses a change of currency that would keep hand-entered prices without the user's confirmation. */
export function checkHandEnteredPrices(draft: Draft, patch: Patch): void {
  if (!patch.fields.has('currency_code')) return;
  const undecided = [...draft.lines.values()].filter(
    ({ id, unit_list_price: price }) =>
      price !== undefined && (!patch.lines.has(id) || patch.lines.get(id)?.after?.unit_list_price === price),
  );
  if (undecided.length === 0) return;
  throw new AppError(
    'REFUSED',
    `${countOf(undecided.length, 'line has', 'lines have')} a price entered in ${draft.fields.currency_code}. Change or clear it, or choose to keep the figure.`,
  );
}
