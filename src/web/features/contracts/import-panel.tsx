import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type ImportReport, MAX_IMPORTED_ROWS } from '../../../core/features/contracts/import-operations.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import type { RowValues, TableColumns } from '../../../core/foundation/spreadsheets/columns.ts';
import { readTable, type TableSource } from '../../../core/foundation/spreadsheets/read-table.ts';
import {
  byRow,
  cellError,
  type TableChoices,
  type TableReading,
} from '../../../core/foundation/spreadsheets/reading.ts';
import { countOf, formatCount, listOf } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { saveBlob } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Loading } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { notifySuccess } from '../../foundation/host/notices.ts';
import { TableProblems } from '../../foundation/spreadsheets/table-problems.tsx';
import { loadTableSource, TABLE_FILES } from '../../foundation/spreadsheets/table-source.ts';

const RECORD_COLUMNS: Column<ImportReport['records'][number]>[] = [
  { id: 'number', header: 'Number', kind: 'tight', cell: ({ number }) => number },
  { id: 'account', header: 'Account', cell: ({ account_name }) => account_name },
  {
    id: 'dates',
    header: 'Dates',
    kind: 'tight',
    cell: ({ start_date, end_date }) => (end_date ? [start_date, end_date] : [start_date]).map(formatDate).join(' to '),
  },
  { id: 'lines', header: 'Lines', kind: 'numeric', cell: ({ line_count }) => formatCount(line_count) },
  { id: 'net', header: 'Net', kind: 'numeric', cell: ({ net, currency_code }) => formatMoney(net, currency_code) },
  {
    id: 'outcome',
    header: 'Outcome',
    cell: ({ is_new }) => <StatusBadge label={is_new ? 'New' : 'Already here, skipped'} />,
  },
];

type Rows<Columns extends TableColumns> = (RowValues<Columns> & { row: number })[];

interface Props<Columns extends TableColumns> {
  /** Such as "contract". */
  noun: string;
  columns: Columns;
  send: (rows: Rows<Columns>, isPreview: boolean) => Promise<ImportReport>;
  children: ReactNode;
}

interface Preview<Columns extends TableColumns> {
  name: string;
  source: TableSource;
  choices: TableChoices;
  reading: TableReading<unknown>;
  rows: Rows<Columns>;
  records: ImportReport['records'];
}

export function ImportPanel<Columns extends TableColumns>({
  noun,
  columns,
  send,
  children,
}: Props<Columns>): ReactNode {
  const [preview, setPreview] = useState<Preview<Columns>>();

  async function review(name: string, source: TableSource, choices: TableChoices): Promise<void> {
    const reading = readTable(source, columns, { choices, mostRows: MAX_IMPORTED_ROWS });
    const rows = reading.rows.map(({ row, values }) => ({ ...values, row }));
    const { problems, records } = rows.length > 0 ? await send(rows, true) : { problems: [], records: [] };
    const errors = [
      ...reading.errors,
      ...problems.map(({ row, column, message }) => cellError(reading, row, column, message)),
    ];
    setPreview({ name, source, choices, rows, records, reading: { ...reading, errors: errors.sort(byRow) } });
  }
  const load = useAction(async (file: File) => review(file.name, await loadTableSource(file), {}), {
    refreshes: false,
  });
  const answer = useAction(review, { refreshes: false });
  const store = useAction(async (rows: Rows<Columns>) => {
    const { records } = await send(rows, false);
    setPreview(undefined);
    notifySuccess(`Imported ${countOf(records.filter(({ is_new }) => is_new).length, noun)}.`);
  });

  const labels = (isRequired: boolean): string[] =>
    Object.values(columns).flatMap(({ label, required = false }) => (required === isRequired ? [label] : []));
  const saveTemplate = (): void =>
    saveBlob(new Blob([`${[...labels(true), ...labels(false)].join(',')}\r\n`], { type: 'text/csv' }), `${noun}s.csv`);
  const newCount = preview?.records.filter(({ is_new }) => is_new).length ?? 0;
  const isClean = preview?.reading.errors.length === 0;
  return (
    <Stack gap="l">
      <Card>
        <div>{children}</div>
        <Muted>
          Needed columns: {listOf(labels(true))}. Optional: {listOf(labels(false))}.
        </Muted>
        <Row>
          <FileButton
            label="Choose a CSV or XLSX file"
            appearance={preview ? 'secondary' : 'primary'}
            accept={TABLE_FILES}
            disabled={load.isPending}
            onFile={load.run}
          />
          <Button onClick={saveTemplate}>Download a template</Button>
        </Row>
      </Card>
      {load.isPending && <Loading message="Checking the file" />}
      {preview && !load.isPending && (
        <Card
          title={`Preview of ${preview.name}`}
          description={
            isClean
              ? 'Nothing is stored until you import.'
              : 'Nothing can be imported until every problem is corrected.'
          }
          actions={
            <Button
              appearance="primary"
              disabledFocusable={!isClean || newCount === 0 || store.isPending || answer.isPending}
              onClick={() => store.run(preview.rows)}
            >
              {store.isPending ? 'Importing…' : `Import ${isClean ? countOf(newCount, noun) : `${noun}s`}`}
            </Button>
          }
        >
          <TableProblems
            reading={preview.reading}
            choices={preview.choices}
            onChoices={(choices) => answer.run(preview.name, preview.source, choices)}
          />
          {isClean && (
            <DataTable
              label="Preview"
              columns={RECORD_COLUMNS}
              rows={preview.records}
              rowKey={({ number }) => number}
              empty={null}
              pageSize={25}
            />
          )}
        </Card>
      )}
    </Stack>
  );
}
