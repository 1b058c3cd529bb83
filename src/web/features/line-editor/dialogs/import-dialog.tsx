import { type ReactNode, useMemo, useState } from 'react';
import useSWR from 'swr';
import { insertLines, type UnplacedLine } from '../../../../core/features/line-editor/line-order.ts';
import {
  type Import,
  importLines,
  type LineReading,
  readLineTable,
} from '../../../../core/features/line-editor/line-table.ts';
import { messageOf } from '../../../../core/foundation/api/errors.ts';
import { formatPercent, formatUnitPrice } from '../../../../core/foundation/money/format.ts';
import { SKU_COLUMN } from '../../../../core/foundation/spreadsheets/columns.ts';
import { countOf, formatCount } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { findProducts } from '../../../../core/reference/catalog/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { CheckboxField } from '../../../foundation/controls/inputs/fields.tsx';
import { useCan } from '../../../foundation/session/session.ts';
import { TableInput, useGivenTable } from '../../../foundation/spreadsheets/table-input.tsx';
import { TableProblems } from '../../../foundation/spreadsheets/table-problems.tsx';
import { MatchPicker } from '../../../reference/catalog/match-picker.tsx';
import { searchSkus } from '../../../reference/catalog/search-skus.ts';
import { useProductMatching } from '../../../reference/catalog/use-product-matching.ts';
import type { GridContext } from '../grid/grid-columns.ts';
import type { Editor } from '../state/editor.ts';
import { newId } from '../state/line-actions.ts';
import { EditDialog } from './edit-dialog.tsx';

interface Props {
  editor: Editor;
  context: GridContext;
  pasted: string;
  onAdded: (firstId: string | undefined) => void;
  onClose: () => void;
}

interface Listed {
  reading: LineReading;
  /** The SKU for each text that is not one itself. */
  matched: ReadonlyMap<string, string>;
}

async function preview(
  editor: Editor,
  { reading, matched }: Listed,
  currency: string,
  maySetRates: boolean,
): Promise<Import> {
  const written = [...new Set(reading.rows.map(({ values }) => values.sku))];
  const skuOf = (text: string): string => matched.get(text) ?? text.slice(0, SKU_COLUMN.max);
  const found = await call(findProducts, { skus: written.map(skuOf), currency });
  const skus = found.flatMap(({ product }) => product?.sku ?? []);
  await editor.lookUp(skus);
  const hasLevels = reading.rows.some(({ values }) => values.bundle_level !== undefined);
  const nest = hasLevels ? await (await import('../bundles/load-nester.ts')).loadNester(skus, currency) : undefined;
  const { draft, pricedDraft } = editor.state.view;
  const bySku = new Map(found.map((match) => [match.written, match]));
  const matches = new Map(written.map((text) => [text, bySku.get(skuOf(text)) ?? {}]));
  return importLines(reading, {
    draft,
    products: pricedDraft.products,
    remembered: new Map(),
    matches,
    maySetRates,
    nest,
    newId,
  });
}

function previewColumns(lines: readonly UnplacedLine[], { products, currency }: GridContext): Column<UnplacedLine>[] {
  const columns: Column<UnplacedLine>[] = [
    { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku },
    { id: 'name', header: 'Product', cell: ({ sku }) => products.get(sku)?.name },
    { id: 'section', header: 'Section', cell: ({ section }) => section },
    {
      id: 'quantity',
      header: 'Quantity',
      kind: 'numeric',
      cell: ({ quantity, quantities }) =>
        (quantities ?? (quantity === undefined ? [] : [quantity])).map(formatCount).join(' / '),
    },
    {
      id: 'start',
      header: 'Start date',
      kind: 'tight',
      cell: ({ start_date }) => start_date && formatDate(start_date),
    },
    { id: 'end', header: 'End date', kind: 'tight', cell: ({ end_date }) => end_date && formatDate(end_date) },
    {
      id: 'price',
      header: 'Unit price',
      kind: 'numeric',
      cell: ({ unit_list_price: price }) => price && formatUnitPrice(price, currency),
    },
    {
      id: 'discount',
      header: 'Discount',
      kind: 'numeric',
      cell: ({ discount_pct }) => discount_pct && formatPercent(discount_pct),
    },
  ];
  return columns.filter(({ cell }) => lines.some((line) => Boolean(cell(line))));
}

export function ImportDialog({ editor, context, pasted, onAdded, onClose }: Props): ReactNode {
  const { currency } = context;
  const maySetRates = useCan('see_internal_details');
  const table = useGivenTable(pasted);
  const { source, choices } = table;
  const [skipsBadRows, setSkipsBadRows] = useState(false);
  const reading = useMemo(
    () => (source === '' ? undefined : readLineTable(source, currency, choices)),
    [source, choices, currency],
  );
  const matching = useProductMatching(reading?.rows);
  const matched = matching.skus;
  const read = useMemo(() => reading && { key: newId(), reading, matched }, [reading, matched]);
  const { data, error, isLoading } = useSWR<Import, unknown>(
    matching.isLoading ? null : read?.key,
    read ? () => preview(editor, read, currency, maySetRates) : null,
    {
      keepPreviousData: true,
      revalidateOnFocus: false,
    },
  );
  const result = read ? data : undefined;
  const lines = result?.lines ?? [];
  const errors = result?.errors ?? [];
  const canSkip =
    lines.length > 0 &&
    !result?.isRefused &&
    errors.length > 0 &&
    errors.every(({ row, question }) => row !== null && !question);

  function add(): void {
    editor.edit(insertLines(editor.state.view.pricedDraft.lines(), lines));
    matching.remember();
    onAdded(lines[0]?.id);
  }
  return (
    <EditDialog
      wide
      title="Add lines from a spreadsheet"
      submitLabel={lines.length > 0 ? `Add ${countOf(lines.length, 'line')}` : 'Add lines'}
      submitDisabled={
        isLoading ||
        matching.isLoading ||
        Boolean(error) ||
        lines.length === 0 ||
        (errors.length > 0 && !(canSkip && skipsBadRows))
      }
      onSubmit={add}
      onClose={onClose}
    >
      <TableInput
        table={table}
        placeholder={'SKU\tQuantity\tDiscount'}
        hint="Columns: SKU or Product name, Quantity or Year 1 to Year 5, Discount, Unit price, Start date, End date, Section."
      />
      {Boolean(error) && <Banner intent="error">{messageOf(error)}</Banner>}
      {(isLoading || matching.isLoading) && !result && <Loading message="Reading" />}
      <MatchPicker matching={matching} search={searchSkus} />
      {read && result && (
        <TableProblems reading={{ ...read.reading, errors }} choices={choices} onChoices={table.setChoices} />
      )}
      {canSkip && (
        <CheckboxField label="Leave out the rows with a problem" value={skipsBadRows} onChange={setSkipsBadRows} />
      )}
      <DataTable
        label="Lines to add"
        columns={previewColumns(lines, context)}
        rows={lines}
        rowKey={({ id }) => id}
        empty={null}
        pageSize={6}
      />
    </EditDialog>
  );
}
