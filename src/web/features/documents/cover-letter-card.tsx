import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { editQuote } from '../../../core/features/line-editor/operations.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { type Language, LANGUAGE_LABELS } from '../../../core/foundation/languages/language.ts';
import { buyersLanguage } from '../../../core/quote/buyer/buyer.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { call } from '../../foundation/api/client.ts';
import { LongTextField, SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { WordingView } from '../../reference/clause-library/wording-view.tsx';

const TITLE = 'Language and introduction';

function CoverLetterDialog({ quote, onClose }: { quote: Quote; onClose: () => void }): ReactNode {
  const { id, version, fields } = quote;
  const form = useRecordForm(quote, {
    document_language: (fields.document_language ?? '') as Language | '',
    document_introduction: fields.document_introduction ?? '',
  });
  const { document_language, document_introduction } = form.values;
  const typed = {
    document_language: document_language || null,
    document_introduction: document_introduction.trim() || null,
  };
  const save = (): Promise<unknown> =>
    call(editQuote, { id, version, key: crypto.randomUUID(), commands: [{ type: 'set_fields', fields: typed }] });
  return (
    <FormDialog title={TITLE} submitLabel="Save" form={form} onSubmit={save} onClose={onClose}>
      <SelectField
        label="Language"
        hint="For the documents, the buyer’s page and the buyer’s mail."
        placeholder={`By the buyer’s country (${LANGUAGE_LABELS[buyersLanguage(fields)]})`}
        options={optionsOf(LANGUAGE_LABELS)}
        {...form.bind('document_language')}
      />
      <LongTextField
        label="Introduction"
        printed
        rows={7}
        hint="It opens every party’s document, so leave prices and terms out. It is not translated."
        {...form.bind('document_introduction')}
      />
    </FormDialog>
  );
}

/** The language in which the buyer is addressed, and the seller's own words to them. */
export function CoverLetterCard({ quote }: { quote: Quote }): ReactNode {
  const { fields } = quote;
  const [isEditing, setEditing] = useState(false);
  const edit = mayEdit(useSession().user, quote) && (
    <Button size="small" aria-label="Edit the language and introduction" onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  const language = LANGUAGE_LABELS[fields.document_language ?? buyersLanguage(fields)];
  return (
    <Card title={TITLE} description={`The documents are in ${language}.`} actions={edit}>
      {fields.document_introduction && <WordingView text={fields.document_introduction} />}
      {isEditing && <CoverLetterDialog quote={quote} onClose={() => setEditing(false)} />}
    </Card>
  );
}
