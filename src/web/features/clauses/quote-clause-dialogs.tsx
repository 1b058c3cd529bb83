import { type ReactNode, useDeferredValue } from 'react';
import {
  changeQuoteClause,
  type QuoteClauses,
  rewordQuoteClause,
  writeQuoteClause,
} from '../../../core/features/clauses/operations.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { CLAUSE_READER_LABELS, type QuoteClause } from '../../../core/reference/clause-library/clause.ts';
import { fillMergeFields } from '../../../core/reference/clause-library/merge-fields.ts';
import { call } from '../../foundation/api/client.ts';
import { SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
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

export function RewordDialog({ quote, terms, clause, onClose }: Props & { clause: QuoteClause }): ReactNode {
  const form = useForm({ wording: clause.wording });
  const typed = useDeferredValue(form.values.wording);
  return (
    <FormDialog
      wide
      title={`Edit ${clause.title}`}
      submitLabel="Save"
      form={form}
      onSubmit={() =>
        call(rewordQuoteClause, { ...form.values, id: quote.id, version: quote.version, clause_id: clause.id })
      }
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
  const form = useForm({
    clause_id: '',
    title: '',
    wording: '',
    printed_for: 'EVERYONE' as QuoteClause['printed_for'],
  });
  const { clause_id, ...written } = form.values;
  const seen = { id: quote.id, version: quote.version };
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
          <TextField label="Title" required {...form.bind('title')} />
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
