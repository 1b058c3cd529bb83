import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type Translated, TRANSLATED_LABELS, translatedSchema } from '../../../core/foundation/languages/language.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { ClauseDraft, LibraryClause } from '../../../core/reference/clause-library/library.ts';
import { missingMergeFields } from '../../../core/reference/clause-library/merge-fields.ts';
import {
  type ClauseTranslation,
  deleteClauseTranslation,
  listClauseTranslations,
  saveClauseTranslation,
  translates,
} from '../../../core/reference/translations/clause-translations.ts';
import { call } from '../../foundation/api/client.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ActionMenu } from '../../foundation/controls/overlays/action-menu.tsx';
import { ConfirmDialog, FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { Redline } from './redline.tsx';
import { WordingField } from './wording-field.tsx';

interface Props {
  clause: LibraryClause;
  language: Translated;
  translation: ClauseTranslation | undefined;
}

function TranslationDialog({ clause, language, translation, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useRecordForm(translation, { title: translation?.title ?? '', wording: translation?.wording ?? '' });
  const isOutdated = translation && !translates(translation, clause);
  const missing = form.values.wording ? missingMergeFields(clause.wording, form.values.wording) : [];
  async function save(): Promise<void> {
    const seen = { clause_id: clause.id, clause_version: clause.version, language, version: translation?.version };
    // If it is refused because the English has changed, the new English must show.
    await call(saveClauseTranslation, { ...form.values, ...seen }).finally(() => refresh());
  }
  return (
    <FormDialog
      wide
      title={`${clause.title}, in ${TRANSLATED_LABELS[language]}`}
      submitLabel="Save"
      success="The translation is saved. Drafts use it from now on."
      refreshes={false}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Card title="English" description={isOutdated && 'The changes since it was translated are marked.'}>
        <strong>
          <Redline before={translation?.source_title ?? clause.title} after={clause.title} />
        </strong>
        <Redline before={translation?.source_wording ?? clause.wording} after={clause.wording} />
      </Card>
      <TextField label="Translated title" required printed {...form.bind('title')} />
      <WordingField
        label="Translated wording"
        required
        rows={6}
        warning={missing.length > 0 ? `The English also has ${listOf(missing)}, which this leaves out.` : undefined}
        {...form.bind('wording')}
      />
    </FormDialog>
  );
}

function TranslationRow(props: Props): ReactNode {
  const { clause, language, translation } = props;
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const label = TRANSLATED_LABELS[language];
  const close = (): void => setDialog(undefined);
  return (
    <Row spread>
      <Row>
        {label}
        {translation && !translates(translation, clause) && <StatusBadge label="Out of date" tone="warning" />}
      </Row>
      {translation ? (
        <ActionMenu
          iconOnly
          label={`Change the ${label} translation`}
          actions={[
            { label: 'Edit', onClick: () => setDialog('edit') },
            { label: 'Delete', onClick: () => setDialog('delete') },
          ]}
        />
      ) : (
        <Button size="small" aria-label={`Translate into ${label}`} onClick={() => setDialog('edit')}>
          Translate
        </Button>
      )}
      {dialog === 'edit' && <TranslationDialog {...props} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`Delete the ${label} translation?`}
          submitLabel="Delete"
          onSubmit={() => call(deleteClauseTranslation, { clause_id: clause.id, language })}
          onClose={close}
        >
          Drafts will print this clause in English. Submitted revisions keep the translation.
        </ConfirmDialog>
      )}
    </Row>
  );
}

/** Warns before a change to the English stops its translations from being printed. */
export function TranslationsAtRisk({ clause, draft }: { clause: LibraryClause; draft: ClauseDraft }): ReactNode {
  const translations = useQuery(listClauseTranslations, { clause_id: clause.id }).data ?? [];
  const english = { title: draft.title.trim(), wording: draft.wording.trim() };
  const languages = translations
    .filter((translation) => translates(translation, clause) && !translates(translation, english))
    .map(({ language }) => TRANSLATED_LABELS[language]);
  return (
    languages.length > 0 && (
      <Banner intent="warning">
        Once this is published, documents in {listOf(languages)} print the clause in English until you update its
        translation.
      </Banner>
    )
  );
}

export function ClauseTranslations({ clause }: { clause: LibraryClause }): ReactNode {
  return (
    <Card title="Translations" description="Where one is missing or out of date, the English is printed.">
      <Loadable query={useQuery(listClauseTranslations, { clause_id: clause.id })}>
        {(translations) =>
          translatedSchema.options.map((language) => (
            <TranslationRow
              key={language}
              clause={clause}
              language={language}
              translation={translations.find((translation) => translation.language === language)}
            />
          ))
        }
      </Loadable>
    </Card>
  );
}
