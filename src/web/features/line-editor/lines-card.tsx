import { Link, makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { type CellPaste, pasteCells } from '../../../core/features/line-editor/paste-cells.ts';
import { countOf, formatCount } from '../../../core/foundation/text/words.ts';
import { topLineOf } from '../../../core/quote/line-tree.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { notifyError } from '../../foundation/host/notices.ts';
import { useCan } from '../../foundation/session/session.ts';
import type { ShownLevel } from '../../quote/prices/price-levels.ts';
import { type PickedProduct, ProductPicker } from '../../reference/catalog/product-picker.tsx';
import type { Configure } from './bundles/use-configuring.tsx';
import { ImportDialog } from './dialogs/import-dialog.tsx';
import { BulkEditDialog, SectionDialog } from './dialogs/line-dialogs.tsx';
import { PasteCellsDialog } from './dialogs/paste-cells-dialog.tsx';
import { SecureAccessDialog } from './dialogs/secure-access-dialog.tsx';
import { ShortcutsDialog } from './dialogs/shortcuts-dialog.tsx';
import { LineGrid } from './grid/line-grid.tsx';
import { useClipboard } from './grid/use-clipboard.ts';
import { useGridContext } from './grid/use-grid-context.ts';
import { type LineDialog, LineToolbar, type ToolbarCommand } from './line-toolbar.tsx';
import { SaveStatus } from './save-status.tsx';
import type { Editor, View } from './state/editor.ts';
import { addProducts, attempt, isCellName, lineActions, newId } from './state/line-actions.ts';
import { fitted, NO_SELECTION } from './state/selection.ts';
import { useUndoKeys } from './state/use-undo-keys.ts';

const useStyles = makeStyles({
  card: {
    minWidth: 0,
    overflow: 'clip',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  footer: {
    ...typographyStyles.caption1,
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalL,
    padding: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalM}`,
    backgroundColor: tokens.colorNeutralBackground2,
    color: tokens.colorNeutralForeground3,
  },
  keys: { marginLeft: 'auto', minHeight: '24px', fontSize: 'inherit' },
});

/** A function with a stable identity, which always calls the latest one that was given. */
function useLatest<Value>(handle: (value: Value) => void): (value: Value) => void {
  const latest = useRef(handle);
  useLayoutEffect(() => {
    latest.current = handle;
  });
  return useCallback((value) => latest.current(value), []);
}

/** Deals with some of the picked products in its own way, and gives back those that should become lines. */
export type DivertPicked = (picked: readonly PickedProduct[]) => readonly PickedProduct[];

interface Props {
  editor: Editor;
  view: View;
  levels: readonly ShownLevel[];
  isEditable: boolean;
  configure: Configure;
  divertPicked?: DivertPicked;
}

export function LinesCard({ editor, view, levels, isEditable, configure, divertPicked }: Props): ReactNode {
  const styles = useStyles();
  const { pricedDraft, draft, history } = view;
  const rows = pricedDraft.rows();
  const [context, columnChoice] = useGridContext(view, levels, isEditable);
  const maySetRates = useCan('see_internal_details');
  const gridRef = useRef<HTMLDivElement>(null);
  const [chosen, select] = useState(NO_SELECTION);
  const [dialog, setDialog] = useState<LineDialog | { table: string } | CellPaste>();
  const names = useMemo(() => context.columns.map(({ id }) => id).filter(isCellName), [context]);
  const selection = useMemo(
    () => ({
      ...fitted(chosen, rows),
      column: context.columns.some(({ id }) => id === chosen.column) ? chosen.column : (names[0] ?? 'product'),
    }),
    [chosen, rows, context, names],
  );
  const actions = lineActions(editor, selection, context);
  const onClose = (): void => setDialog(undefined);

  /** The cursor goes to the new line's quantity, ready for typing. */
  function showAdded(rowId: string | undefined): void {
    select({ ...NO_SELECTION, rowId, anchorId: rowId, column: 'quantity' });
    requestAnimationFrame(() => gridRef.current?.focus());
  }

  function configureTarget(): void {
    const [target] = actions.targets();
    if (target) configure([{ ...topLineOf(target, (id) => draft.lines.get(id)), onDone: showAdded }]);
  }

  /** Plain products are added at once, and each bundle then opens in the configurator. */
  async function addPicked(all: readonly PickedProduct[]): Promise<void> {
    const picked = divertPicked?.(all) ?? all;
    if (picked.length === 0) return;
    const plain = picked.filter(({ is_bundle }) => !is_bundle);
    const bundles = picked.filter(({ is_bundle }) => is_bundle);
    const firstId = plain.length > 0 ? await addProducts(editor, plain) : undefined;
    if (bundles.length === 0) showAdded(firstId);
    else configure(bundles.map(({ sku, quantity }) => ({ id: newId(), sku, quantity, onDone: showAdded })));
  }

  function onCells(cells: string[][]): void {
    const below = rows.slice(selection.row).flatMap(({ id }) => draft.lines.get(id) ?? []);
    const repeats = selection.ids.size > 1;
    const paste = {
      cells,
      repeats,
      lines: repeats ? actions.targets() : below,
      names: names.slice(names.findIndex((name) => name === selection.column)),
    };
    const [reading, commands] = pasteCells(paste, context);
    if (reading.errors.length > 0) setDialog(paste);
    else attempt(() => editor.edit(commands));
  }
  useClipboard({ gridRef, selection, context, actions, onCells, onTable: (table) => setDialog({ table }) });

  useUndoKeys(editor, isEditable);

  const run = useLatest((command: ToolbarCommand) => {
    const { fillDown, move, remove, undo, redo } = actions;
    const edits: Partial<Record<ToolbarCommand, () => void>> = {
      configure: configureTarget,
      duplicate: () => actions.duplicate(maySetRates),
      'fill-down': fillDown,
      'move-up': () => move(-1),
      'move-down': () => move(1),
      remove,
      undo,
      redo,
    };
    const edit = edits[command];
    if (edit) edit();
    else setDialog(command as LineDialog);
  });

  function dialogOf(open: NonNullable<typeof dialog>): ReactNode {
    if (open === 'picker') {
      return (
        <ProductPicker
          currency={context.currency}
          priceAdjustment={pricedDraft.rates.price_adjustment}
          onClose={onClose}
          onPick={(picked) => void addPicked(picked).catch(notifyError)}
        />
      );
    }
    if (open === 'keys') return <ShortcutsDialog onClose={onClose} />;
    if (open === 'secure-access') return <SecureAccessDialog editor={editor} onClose={onClose} />;
    if (open === 'section') return <SectionDialog editor={editor} lines={actions.targets()} onClose={onClose} />;
    if (open === 'bulk') {
      const first = isCellName(selection.column) ? selection.column : 'discount_pct';
      return (
        <BulkEditDialog
          {...{ editor, context, first, onClose }}
          names={[...new Set([...names, 'start_date', 'end_date'] as const)]}
          lines={actions.targets()}
        />
      );
    }
    if (open !== 'import' && 'cells' in open)
      return <PasteCellsDialog {...{ editor, context, onClose }} paste={open} />;
    return (
      <ImportDialog
        {...{ editor, context, onClose }}
        pasted={open === 'import' ? '' : open.table}
        onAdded={showAdded}
      />
    );
  }

  return (
    <section className={styles.card} aria-label="Products">
      <LineToolbar
        isEditable={isEditable}
        hasLines={rows.length > 0}
        canUndo={history.done.length > 0}
        canRedo={history.undone.length > 0}
        columns={columnChoice}
        run={run}
      />
      {rows.length > 0 ? (
        <LineGrid {...{ editor, view, context, selection, select, actions, gridRef }} onDialog={run} />
      ) : (
        <EmptyState title="No products yet">
          {isEditable &&
            'Add products from the catalog, set up secure access, or paste rows from a spreadsheet straight onto this page.'}
        </EmptyState>
      )}
      <div className={styles.footer}>
        <span>
          {countOf(draft.lines.size, 'line')}
          {selection.ids.size > 0 && `, ${formatCount(selection.ids.size)} selected`} · Amounts in {context.currency}
        </span>
        <Link className={styles.keys} onClick={() => setDialog('keys')}>
          Keyboard
        </Link>
        {isEditable && <SaveStatus editor={editor} />}
      </div>
      {dialog && dialogOf(dialog)}
    </section>
  );
}
