import { type ReactNode, useState } from 'react';
import type { TableSource } from '../../../core/foundation/spreadsheets/read-table.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { useAction } from '../api/use-action.ts';
import { Loading } from '../controls/feedback/loadable.tsx';
import { LongTextField } from '../controls/inputs/fields.tsx';
import { FileButton } from '../controls/inputs/file-button.tsx';
import { Muted, Row } from '../controls/layout/layout.tsx';
import { loadTableSource, TABLE_FILES } from './table-source.ts';

interface GivenTable {
  /** Empty text while there is no table. */
  source: TableSource;
  fileName?: string;
  choices: TableChoices;
  take: (source: TableSource, fileName?: string) => void;
  setChoices: (choices: TableChoices) => void;
}

/** A table that is pasted or chosen as a file, with the user's choices on how to read it. */
export function useGivenTable(pasted: string = ''): GivenTable {
  const [table, setTable] = useState<Pick<GivenTable, 'source' | 'fileName'>>({ source: pasted });
  const [choices, setChoices] = useState<TableChoices>({});
  function take(source: TableSource, fileName?: string): void {
    // Choices are about one table. They last only while pasted text is being corrected.
    if (fileName || table.fileName || source === '') setChoices({});
    setTable({ source, fileName });
  }
  return { ...table, choices, take, setChoices };
}

export function TableInput({ table, ...look }: { table: GivenTable; placeholder: string; hint: string }): ReactNode {
  const { source, fileName, take } = table;
  const load = useAction(async (file: File) => take(await loadTableSource(file), file.name), { refreshes: false });
  return (
    <>
      <LongTextField
        label="Pasted rows"
        rows={4}
        {...look}
        value={typeof source === 'string' ? source : ''}
        onChange={(text) => take(text)}
      />
      <Row>
        <FileButton
          label="Choose a CSV or XLSX file"
          size="small"
          accept={TABLE_FILES}
          disabled={load.isPending}
          onFile={load.run}
        />
        <Muted>{fileName}</Muted>
      </Row>
      {load.isPending && <Loading message="Reading" />}
    </>
  );
}
