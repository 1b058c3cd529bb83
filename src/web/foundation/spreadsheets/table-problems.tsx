import { Field, Radio, RadioGroup } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import {
  type CellError,
  isColumnChoice,
  placeOf,
  type TableChoices,
  type TableLayout,
  type TableQuestion,
} from '../../../core/foundation/spreadsheets/reading.ts';
import { countOf, formatCount } from '../../../core/foundation/text/words.ts';
import { type Column, DataTable } from '../controls/data-table/data-table.tsx';
import { Banner } from '../controls/feedback/banner.tsx';
import { Muted, Stack } from '../controls/layout/layout.tsx';
import { ColumnChooser } from './column-chooser.tsx';

type KeyedError = CellError & { key: number };

const COLUMNS: Column<KeyedError>[] = [
  { id: 'place', header: 'Where', kind: 'tight', cell: placeOf },
  { id: 'message', header: 'Problem', cell: ({ message }) => message },
];

interface Props {
  reading: {
    errors: readonly CellError[];
    questions: readonly TableQuestion[];
    notes?: readonly string[];
    layout?: TableLayout;
  };
  choices: TableChoices;
  onChoices: (choices: TableChoices) => void;
  /** When `errors` holds only the first of them. */
  errorCount?: number;
}

function Errors({ errors, count }: { errors: KeyedError[]; count: number }): ReactNode {
  const [first] = errors;
  if (!first) return null;
  if (first.row === null && count === 1) return <Banner intent="error">{first.message}</Banner>;
  return (
    <>
      <Banner intent="error" title={`${countOf(count, 'problem')} to correct.`}>
        {count > errors.length && `The first ${formatCount(errors.length)} are listed.`}
      </Banner>
      <DataTable
        label="Problems"
        columns={COLUMNS}
        rows={errors}
        rowKey={({ key }) => key}
        empty={null}
        pageSize={10}
      />
    </>
  );
}

/** The part of an import's preview that shows how the table was read, asks what is in doubt, and lists what is wrong. */
export function TableProblems({ reading, choices, onChoices, errorCount }: Props): ReactNode {
  const { layout, notes = [] } = reading;
  if (!layout && reading.errors.length + reading.questions.length + notes.length === 0) return null;
  const questions = reading.questions.filter(({ name }) => !layout || !(isColumnChoice(name) || name === 'currency'));
  function answer(name: string, value: string): void {
    // Another sheet has other columns.
    const kept = Object.entries(choices).filter(([other]) => name !== 'sheet' || !isColumnChoice(other));
    onChoices({ ...Object.fromEntries(kept), [name]: value });
  }
  const errors = reading.errors.filter(({ question }) => !question).map((error, key) => ({ ...error, key }));
  return (
    <Stack>
      {questions.map(({ name, message, options }) => (
        <Banner key={name} intent={choices[name] ? 'info' : 'warning'}>
          <Field label={message}>
            <RadioGroup value={choices[name] ?? ''} onChange={(_event, { value }) => answer(name, value)}>
              {options.map(({ value, label }) => (
                <Radio key={value} value={value} label={label} />
              ))}
            </RadioGroup>
          </Field>
        </Banner>
      ))}
      {layout && <ColumnChooser layout={layout} errors={reading.errors} choices={choices} onChoices={onChoices} />}
      <Errors errors={errors} count={errorCount ?? errors.length} />
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
    </Stack>
  );
}
