import { AppError } from '../../foundation/api/errors.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import type { FieldValues } from '../../reference/quote-fields/fields.ts';
import {
  SECURE_ACCESS_FIELDS,
  unusedCounts,
  validateSecureAccess,
} from '../../reference/quote-fields/secure-access.ts';
import { fieldProblems } from './check-patch.ts';
import type { Command } from './commands.ts';
import { extendRamps, fitToTerm } from './fit-to-term.ts';
import { applyPatch, changesTerm, type Draft, patchFields, patchOf } from './patch.ts';
import { carriedCounts, secureAccessCommands } from './secure-access-edits.ts';

export interface HeaderEdit {
  commands: Command[];
  /** What the seller must agree to lose. */
  losses: string[];
  /** The lines with hand-entered prices, which the seller must keep or clear when the currency changes. */
  handPriced: QuoteLine[];
}

function refuse(errors: Record<string, string>): void {
  const [message] = Object.values(errors);
  if (message) throw new AppError('VALIDATION', message, errors);
}

/** A change of the header, with all that it means for the lines. */
export function planHeaderEdit(
  draft: Draft,
  typed: FieldValues,
  products: ReadonlyMap<string, PricedProduct>,
  newId: () => string,
): HeaderEdit {
  const asTyped = patchFields(draft.fields, patchOf(draft, [{ type: 'set_fields', fields: typed }]));
  refuse(Object.fromEntries(fieldProblems(asTyped).map(({ name = '', message }) => [name, message])));
  const changes = { ...typed, ...carriedCounts(draft.fields, asTyped) };
  const patch = patchOf(draft, [{ type: 'set_fields', fields: changes }]);
  const fields = patchFields(draft.fields, patch);
  const reconfigures = ['quote_type', 'includes_secure_access', ...SECURE_ACCESS_FIELDS].some((name) =>
    patch.fields.has(name),
  );
  const hasBlock = fields.pricing_model != null || fields.includes_secure_access === true;
  if (hasBlock && (reconfigures || changesTerm(patch))) refuse(validateSecureAccess(fields));

  const fitting = changesTerm(patch) ? fitToTerm(draft.lines.values(), fields) : { commands: [], losses: [] };
  const fitted = applyPatch(draft, patchOf(draft, fitting.commands));
  const commands: Command[] = [
    { type: 'set_fields', fields: { ...changes, ...unusedCounts(fields) } },
    ...fitting.commands,
    ...extendRamps(fitted.lines.values(), [draft.fields, fields], products),
    ...(reconfigures ? secureAccessCommands(fitted, fields, newId) : []),
  ];
  const lines = patch.fields.has('currency_code')
    ? [...applyPatch(draft, patchOf(draft, commands)).lines.values()]
    : [];
  return { commands, losses: fitting.losses, handPriced: lines.filter((line) => line.unit_list_price !== undefined) };
}
