import {
  type CellEdit,
  type CellName,
  CELLS,
  cellValue,
  hasCell,
  setCells,
} from '../../../../core/features/line-editor/cells.ts';
import { insertLines, moveNextTo, moveOneStep } from '../../../../core/features/line-editor/line-order.ts';
import {
  duplicateLines,
  missingSupport,
  replaceProduct,
  withSupport,
} from '../../../../core/features/line-editor/new-lines.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { linesAbove, withLinesUnder } from '../../../../core/quote/line-tree.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import { isDeviceSku, MIN_NEW_DEVICES } from '../../../../core/reference/quote-fields/secure-access.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import type { GridContext } from '../grid/grid-columns.ts';
import type { Editor } from './editor.ts';
import { type Selection, targetIds } from './selection.ts';

export const newId = (): string => crypto.randomUUID();

/** Runs an edit from a key or a button, and tells the seller if it is refused. */
export function attempt(edit: () => void): void {
  try {
    edit();
  } catch (error) {
    notifyError(error);
  }
}

export const isCellName = (column: string): column is CellName => column in CELLS;

/** What the toolbar and the keyboard both do to the ticked lines, or else to the cursor's. */
export interface LineActions {
  targets: () => QuoteLine[];
  /** The targets, with the options of the bundles among them. */
  copied: () => QuoteLine[];
  remove: () => void;
  duplicate: (maySetRates: boolean) => void;
  clear: () => void;
  fillDown: () => void;
  move: (step: -1 | 1) => void;
  drop: (ids: ReadonlySet<string>, on: QuoteLine, side: 'before' | 'after') => void;
  undo: () => void;
  redo: () => void;
}

export function lineActions(editor: Editor, selection: Selection, context: GridContext): LineActions {
  const { pricedDraft } = editor.state.view;
  const { column } = selection;
  const ids = (): ReadonlySet<string> => targetIds(selection, pricedDraft.rows());
  const among = (chosen: ReadonlySet<string>): QuoteLine[] => pricedDraft.lines().filter(({ id }) => chosen.has(id));

  /** From the first ticked line into the others, or from the line above into the cursor's. */
  function fillDown(): void {
    if (!isCellName(column)) throw new AppError('VALIDATION', 'Put the cursor in the column that you want to fill.');
    const chosen = ids();
    const products = pricedDraft.lines().filter((line) => hasCell(line, column));
    const lines = products.filter(({ id }) => chosen.has(id));
    const source = lines.length > 1 ? lines.shift() : products[products.findIndex(({ id }) => chosen.has(id)) - 1];
    if (source)
      editor.edit(
        setCells(
          lines.map((line): CellEdit => [line, { [column]: cellValue(source, column, context) }]),
          context,
        ),
      );
  }

  function remove(): void {
    const chosen = ids();
    const find = (id: string): QuoteLine | undefined => pricedDraft.draft().lines.get(id);
    const option = among(chosen).find(
      (line) => line.bundle_id && !linesAbove(line, find).some(({ id }) => chosen.has(id)),
    );
    if (option)
      throw new AppError(
        'REFUSED',
        `${option.sku} is an option. To take it out, choose Configure under Selected lines.`,
      );
    editor.edit([{ type: 'remove_lines', ids: [...chosen] }]);
  }

  return {
    targets: () => among(ids()),
    copied() {
      const bundleIds = among(ids()).flatMap(({ id, bundle_number }) => (bundle_number ? id : []));
      return among(new Set([...ids(), ...withLinesUnder(pricedDraft.lines(), new Set(bundleIds)).map(({ id }) => id)]));
    },
    remove: () => attempt(remove),
    duplicate: (maySetRates) =>
      attempt(() => editor.edit(duplicateLines(pricedDraft.lines(), ids(), maySetRates, newId))),
    clear: () =>
      attempt(() =>
        editor.edit(
          setCells(
            among(ids()).map((line): CellEdit => [line, { [column]: null }]),
            context,
          ),
        ),
      ),
    fillDown: () => attempt(fillDown),
    move: (step) => attempt(() => editor.edit(moveOneStep(pricedDraft.lines(), ids(), step))),
    drop: (dragged, on, side) => attempt(() => editor.edit(moveNextTo(pricedDraft.lines(), dragged, on, side))),
    undo: () => attempt(editor.undo),
    redo: () => attempt(editor.redo),
  };
}

/** Adds products at the end, and gives the first new line's id. Support goes to the lines that lack it. */
export async function addProducts(
  editor: Editor,
  products: readonly { sku: string; quantity?: number }[],
): Promise<string | undefined> {
  const skus = products.map(({ sku }) => sku);
  await editor.lookUp(skus);
  const { pricedDraft, draft } = editor.state.view;
  const lines = pricedDraft.lines();
  const isSupport = (sku: string): boolean => pricedDraft.products.get(sku)?.percent_of_parent === true;
  const startsDevices = draft.fields.deal_type === 'NB' && !lines.some(({ sku }) => isDeviceSku(sku));
  const additions = products
    .filter(({ sku }) => !isSupport(sku))
    .map(({ sku, quantity }) => ({
      id: newId(),
      sku,
      section: lines.at(-1)?.section,
      quantity: quantity ?? (startsDevices && isDeviceSku(sku) ? MIN_NEW_DEVICES : 1),
    }));
  const added = withSupport(additions, pricedDraft.products, newId);

  for (const sku of skus.filter(isSupport)) added.push(...missingSupport(lines, sku, pricedDraft.products, newId));
  if (added.length === 0)
    throw new AppError('REFUSED', 'No line on this quote is missing that support. Add the hardware that it covers.');
  editor.edit(insertLines(lines, added));
  return added[0]?.id;
}

export async function swapProduct(editor: Editor, oldSku: string, newSku: string): Promise<void> {
  await editor.lookUp([newSku]);
  const { pricedDraft } = editor.state.view;
  editor.edit(replaceProduct(pricedDraft.lines(), [oldSku, newSku], pricedDraft.products, newId));
}
