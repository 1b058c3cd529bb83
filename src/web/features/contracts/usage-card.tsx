import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { ContractWithLines } from '../../../core/features/contracts/contract.ts';
import { unitsOn } from '../../../core/features/contracts/entitlements.ts';
import { listHoldings } from '../../../core/features/contracts/operations.ts';
import { measurableLines } from '../../../core/features/contracts/true-up.ts';
import { readUsage, type UsageReading, withUsageFile } from '../../../core/features/contracts/usage-table.ts';
import { MAX_UNITS } from '../../../core/foundation/money/quantity.ts';
import type { TableSource } from '../../../core/foundation/spreadsheets/read-table.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { readTypedNumber } from '../../../core/foundation/spreadsheets/typed-number.ts';
import { formatCount, listOf } from '../../../core/foundation/text/words.ts';
import { isIsoDate } from '../../../core/foundation/time/dates.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { TableProblems } from '../../foundation/spreadsheets/table-problems.tsx';
import { loadTableSource, TABLE_FILES } from '../../foundation/spreadsheets/table-source.ts';
import { WithNote } from './contract-columns.tsx';

/** What has been typed, by SKU. */
export type TypedUsage = ReadonlyMap<string, string>;

/** Null unless it is a whole number of units. */
export function unitsOf(typed: string): number | null {
  const { value } = readTypedNumber(typed, 'whole');
  return value && Number(value) >= 0 && Number(value) <= MAX_UNITS ? Number(value) : null;
}

interface Props {
  contract: ContractWithLines;
  date: string;
  typed: TypedUsage;
  onChange: (typed: TypedUsage) => void;
  children: ReactNode;
}

export function UsageCard({ contract, date, typed, onChange, children }: Props): ReactNode {
  const beside = { account_id: contract.account_id, on: date, beside_contract_id: contract.id, page_size: 1000 };
  const others = useQuery(listHoldings, isIsoDate(date) ? beside : null).data?.holdings ?? [];
  const [file, setFile] = useState<{ source: TableSource; choices: TableChoices; reading: UsageReading }>();
  const rows = Array.from(measurableLines(contract), ([sku, lines]) => ({
    sku,
    name: lines[0]?.name,
    entitled: lines.reduce((units, line) => units + unitsOn(line, date), 0),
    elsewhere: others.find((holding) => holding.sku === sku),
    text: typed.get(sku) ?? '',
  }));

  function read(source: TableSource, choices: TableChoices): void {
    const reading = readUsage(
      source,
      contract.number,
      rows.map(({ sku }) => sku),
      choices,
    );
    setFile({ source, choices, reading });
    onChange(withUsageFile(typed, file?.reading, reading));
  }
  const load = useAction(async (chosen: File) => read(await loadTableSource(chosen), {}), { refreshes: false });

  return (
    <Card
      title="Measured usage"
      description="Type it, or import a CSV or XLSX file with the columns SKU and Measured."
      actions={<FileButton label="Import usage" accept={TABLE_FILES} disabled={load.isPending} onFile={load.run} />}
    >
      {children}
      {file && (
        <TableProblems
          reading={file.reading}
          choices={file.choices}
          onChoices={(choices) => read(file.source, choices)}
        />
      )}
      <DataTable
        label="Measured usage"
        rows={rows}
        rowKey={({ sku }) => sku}
        empty={<EmptyState title="This contract has no subscription to measure" />}
        columns={[
          { id: 'product', header: 'Product', cell: ({ sku, name }) => <WithNote note={sku}>{name}</WithNote> },
          {
            id: 'entitled',
            header: 'Entitled on that day',
            kind: 'numeric',
            cell: ({ entitled, elsewhere }) => (
              <WithNote
                note={
                  elsewhere &&
                  `${formatCount(elsewhere.quantity)} more under ${listOf(elsewhere.contract_numbers)}: leave those out`
                }
              >
                {formatCount(entitled)}
              </WithNote>
            ),
          },
          {
            id: 'measured',
            header: 'Measured',
            kind: 'numeric',
            cell: ({ sku, text }) => (
              <Field
                style={{ justifyItems: 'end' }}
                validationMessage={text.trim() && unitsOf(text) === null ? 'Enter a whole number.' : undefined}
              >
                <Input
                  aria-label={`Measured ${sku}`}
                  inputMode="numeric"
                  input={{ style: { width: '120px', textAlign: 'end' } }}
                  value={text}
                  onChange={(_event, { value }) => onChange(new Map(typed).set(sku, value))}
                />
              </Field>
            ),
          },
        ]}
      />
    </Card>
  );
}
