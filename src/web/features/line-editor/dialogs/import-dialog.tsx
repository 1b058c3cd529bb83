import { type ReactNode, useMemo, useState } from 'react';
import useSWR from 'swr';
import { insertLines, type UnplacedLine } from '../../../../core/features/line-editor/line-order.ts';
import {
  type Import,
  importLines,
  LINE_COLUMNS,
  type LineReading,
  WITHOUT_HEADER,
} from '../../../../core/features/line-editor/line-table.ts';
import { messageOf } from '../../../../core/foundation/api/errors.ts';
import { formatPercent, formatUnitPrice } from '../../../../core/foundation/money/format.ts';
import { readTable, type TableSource } from '../../../../core/foundation/spreadsheets/read-table.ts';
import type { TableChoices } from '../../../../core/foundation/spreadsheets/reading.ts';
import { countOf, formatCount } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { findProducts } from '../../../../core/reference/catalog/operations.ts';
import { MAX_LINES } from '../../../../core/reference/pricing/model/types.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { CheckboxField, LongTextField } from '../../../foundation/controls/inputs/fields.tsx';
import { FileButton } from '../../../foundation/controls/inputs/file-button.tsx';
import { Muted, Row } from '../../../foundation/controls/layout/layout.tsx';
import { useCan } from '../../../foundation/session/session.ts';
import { TableProblems } from '../../../foundation/spreadsheets/table-problems.tsx';
import { loadTableSource, TABLE_FILES } from '../../../foundation/spreadsheets/table-source.ts';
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

async function preview(editor: Editor, reading: LineReading, currency: string, maySetRates: boolean): Promise<Import> {
  const found = await call(findProducts, {
    skus: [...new Set(reading.rows.map(({ values }) => values.sku))],
    currency,
  });
  await editor.lookUp(found.flatMap(({ product }) => product?.sku ?? []));
  const { draft, pricedDraft } = editor.state.view;
  const matches = new Map(found.map((match) => [match.written, match]));
  return importLines(reading, {
    draft,
    products: pricedDraft.products,
    remembered: new Map(),
    matches,
    maySetRates,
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
  const [{ source, fileName }, setTable] = useState<{ source: TableSource; fileName?: string }>({ source: pasted });
  const [choices, setChoices] = useState<TableChoices>({});
  const [skipsBadRows, setSkipsBadRows] = useState(false);
  function takeTable(table: { source: TableSource; fileName?: string }): void {
    // Choices are about one table. They last only while pasted text is being corrected.
    if (fileName || table.fileName || table.source === '') setChoices({});
    setTable(table);
  }
  const chooseFile = useAction(
    async (file: File) => takeTable({ source: await loadTableSource(file), fileName: file.name }),
    { refreshes: false },
  );
  const read = useMemo(
    () =>
      source === ''
        ? null
        : {
            key: newId(),
            reading: readTable(source, LINE_COLUMNS, {
              choices,
              currency,
              mostRows: MAX_LINES,
              withoutHeader: WITHOUT_HEADER,
            }),
          },
    [source, choices, currency],
  );
  const { data, error, isLoading } = useSWR<Import, unknown>(
    read?.key,
    read && (() => preview(editor, read.reading, currency, maySetRates)),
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
    onAdded(lines[0]?.id);
  }
  return (
    <EditDialog
      wide
      title="Add lines from a spreadsheet"
      submitLabel={lines.length > 0 ? `Add ${countOf(lines.length, 'line')}` : 'Add lines'}
      submitDisabled={
        isLoading || Boolean(error) || lines.length === 0 || (errors.length > 0 && !(canSkip && skipsBadRows))
      }
      onSubmit={add}
      onClose={onClose}
    >
      <LongTextField
        label="Pasted rows"
        rows={4}
        placeholder={'SKU\tQuantity\tDiscount'}
        hint="Columns: SKU, Quantity or Year 1 to Year 5, Discount, Unit price, Start date, End date, Section."
        value={typeof source === 'string' ? source : ''}
        onChange={(text) => takeTable({ source: text })}
      />
      <Row>
        <FileButton
          label="Choose a CSV or XLSX file"
          size="small"
          accept={TABLE_FILES}
          disabled={chooseFile.isPending}
          onFile={chooseFile.run}
        />
        <Muted>{fileName}</Muted>
      </Row>
      {Boolean(error) && <Banner intent="error">{messageOf(error)}</Banner>}
      {(chooseFile.isPending || (isLoading && !result)) && <Loading message="Reading" />}
      {read && result && (
        <TableProblems reading={{ ...read.reading, errors }} choices={choices} onChoices={setChoices} />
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
