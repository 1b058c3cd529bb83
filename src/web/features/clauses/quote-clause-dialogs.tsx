import { type ReactNode, useDeferredValue } from 'react';
import {
  changeQuoteClause,
  type QuoteClauses,
  writeQuoteClause,
  rewordQuoteClause,
} from '../../../core/features/clauses/operations.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { CLAUSE_READER_LABELS, type QuoteClause } from '../../../core/reference/clause-library/clause.ts';
import { fillMergeFields } from '../../../core/reference/clause-library/merge-fields.ts';
import { call } from '../../foundation/api/client.ts';
import { SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { Redline } from '../../reference/clause-library/redline.tsx';
import { WordingField } from '../../reference/clause-library/wording-field.tsx';
import { WordingView } from '../../reference/clause-library/wording-view.tsx';

interface Props {
  quote: Quote;
  terms: QuoteClauses;
  onClose: () => void;
}

/** Gives the quote this clause with this wording, even if the clause has been removed from it. */
export async function saveClauseWording(quote: Quote, terms: QuoteClauses, clause: QuoteClause): Promise<unknown> {
  const { id: clause_id, title, wording, printed_for } = clause;
  const seen = { id: quote.id, version: terms.version };
  if (terms.clauses.some(({ id }) => id === clause_id)) return call(rewordQuoteClause, { ...seen, clause_id, wording });
  const offered = terms.addable.find(({ id }) => id === clause_id);
  if (!offered) return call(writeQuoteClause, { ...seen, title, wording, printed_for });
  await call(changeQuoteClause, { ...seen, clause_id, action: 'add' });
  if (offered.text === fillMergeFields(wording, terms.merge_values)) return null;
  return call(rewordQuoteClause, { ...seen, version: seen.version + 1, clause_id, wording });
}

export function RewordDialog({ quote, terms, clause, onClose }: Props & { clause: QuoteClause }): ReactNode {
  const present = terms.clauses.find(({ id, change }) => id === clause.id && change !== 'REMOVED');
  const form = useRecordForm(present, { wording: (present ?? clause).wording });
  const typed = useDeferredValue(form.values.wording);
  return (
    <FormDialog
      wide
      title={`Edit ${clause.title}`}
      submitLabel="Save"
      form={form}
      onSubmit={() => saveClauseWording(quote, terms, { ...clause, ...form.values })}
      onClose={onClose}
    >
      <WordingField label="Wording" required rows={6} {...form.bind('wording')} />
      <Card title="Redline">
        <Redline before={clause.standard_text ?? clause.text} after={fillMergeFields(typed, terms.merge_values)} />
      </Card>
    </FormDialog>
  );
}

export function AddClauseDialog({ quote, terms, onClose }: Props): ReactNode {
  const form = useRecordForm(quote, {
    clause_id: '',
    title: '',
    wording: '',
    printed_for: 'EVERYONE' as QuoteClause['printed_for'],
  });
  const { clause_id, ...written } = form.values;
  const seen = { id: quote.id, version: terms.version };
  const chosen = terms.addable.find(({ id }) => id === clause_id);
  const text = chosen?.text ?? fillMergeFields(written.wording, terms.merge_values);
  const add = (): Promise<null> =>
    chosen
      ? call(changeQuoteClause, { ...seen, clause_id, action: 'add' })
      : call(writeQuoteClause, { ...seen, ...written });

  return (
    <FormDialog wide title="Add a clause" submitLabel="Add" form={form} onSubmit={add} onClose={onClose}>
      <SelectField
        label="From the library"
        placeholder="None: write a new clause"
        options={terms.addable.map(({ id, title }) => ({ value: id, label: title }))}
        {...form.bind('clause_id')}
      />
      {!chosen && (
        <>
          <TextField label="Title" printed required {...form.bind('title')} />
          <WordingField label="Wording" required rows={5} {...form.bind('wording')} />
          {quote.fields.sales_channel !== 'DIRECT' && (
            <SelectField label="Printed for" options={optionsOf(CLAUSE_READER_LABELS)} {...form.bind('printed_for')} />
          )}
        </>
      )}
      {text && (
        <Card title="Preview">
          <WordingView text={text} />
        </Card>
      )}
    </FormDialog>
  );
}
