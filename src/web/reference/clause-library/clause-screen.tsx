import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { listClauses, saveClause } from '../../../core/features/clauses/operations.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { CLAUSE_READER_LABELS } from '../../../core/reference/clause-library/clause.ts';
import {
  CLAUSE_USAGE_LABELS,
  type ClauseDraft,
  type LibraryClause,
} from '../../../core/reference/clause-library/library.ts';
import { fillMergeFields, SAMPLE_MERGE_VALUES } from '../../../core/reference/clause-library/merge-fields.ts';
import type { ConditionField } from '../../../core/reference/conditions/tree.ts';
import { call } from '../../foundation/api/client.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { FormProblems } from '../../foundation/controls/editing/form-problems.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { CheckboxField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns, Muted, Split } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { notifySuccess } from '../../foundation/host/notices.ts';
import { ConditionEditor } from '../conditions/condition-editor.tsx';
import { ClauseHistory } from './clause-history.tsx';
import { ClauseTranslations, TranslationsAtRisk } from './clause-translations.tsx';
import { WordingField } from './wording-field.tsx';
import { WordingView } from './wording-view.tsx';

const BLANK: ClauseDraft = {
  title: '',
  wording: '',
  usage: 'BY_RULE',
  condition: { match: 'all', conditions: [] },
  printed_for: 'EVERYONE',
  is_non_standard: false,
  note: '',
};

function draftOf({ title, wording, usage, condition, printed_for, is_non_standard }: LibraryClause): ClauseDraft {
  return { title, wording, usage, condition, printed_for, is_non_standard, note: '' };
}

interface Props {
  clause?: LibraryClause;
  fields: ConditionField[];
  back: ReactNode;
  onPublished: (id: string) => void;
}

function ClauseEditor({ clause, fields, back, onPublished }: Props): ReactNode {
  const form = useRecordForm(clause, clause ? draftOf(clause) : BLANK, { keepAs: `clause ${clause?.id ?? 'new'}` });
  const { values } = form;
  const isUnchanged = clause !== undefined && !form.isDirty;
  async function publish(): Promise<void> {
    if (isUnchanged) return;
    const { id, version } = await call(saveClause, { ...values, id: clause?.id, version: clause?.version });
    await refresh();
    form.reset();
    notifySuccess(`Version ${version} is published. Drafts use it from now on.`);
    onPublished(id);
  }
  const aside = (
    <>
      <Card title="Preview" description="With sample values.">
        <strong>{values.title}</strong>
        {values.wording ? (
          <WordingView text={fillMergeFields(values.wording, SAMPLE_MERGE_VALUES)} />
        ) : (
          <Muted>Nothing is written yet.</Muted>
        )}
      </Card>
      {clause && <ClauseTranslations clause={clause} />}
      {clause && (
        <ClauseHistory
          id={clause.id}
          onUse={(old) => form.set({ ...draftOf(old), note: `Back to version ${old.version}` })}
        />
      )}
    </>
  );

  return (
    <form noValidate onSubmit={form.submit(publish)}>
      <Page
        title={clause?.title ?? 'New clause'}
        description={back}
        actions={
          <>
            {form.isDirty && <Button onClick={form.reset}>Discard changes</Button>}
            <Button type="submit" appearance="primary" disabledFocusable={form.isPending || isUnchanged}>
              Publish version {(clause?.version ?? 0) + 1}
            </Button>
          </>
        }
      >
        <FormProblems form={form} />
        <Split aside={aside}>
          <Card title="Clause">
            <TextField label="Title" printed required {...form.bind('title')} />
            <WordingField label="Wording" required {...form.bind('wording')} />
            {clause && <TextField label="What this version changes" {...form.bind('note')} />}
            {clause && <TranslationsAtRisk clause={clause} draft={values} />}
          </Card>
          <Card title="Rule">
            <Columns>
              <SelectField label="Used" options={optionsOf(CLAUSE_USAGE_LABELS)} {...form.bind('usage')} />
              <SelectField
                label="Printed for"
                options={optionsOf(CLAUSE_READER_LABELS)}
                {...form.bind('printed_for')}
              />
            </Columns>
            {values.usage === 'BY_RULE' && <ConditionEditor fields={fields} {...form.bind('condition')} />}
            <CheckboxField
              label="Non-standard: legal approves every quote that has it"
              {...form.bind('is_non_standard')}
            />
          </Card>
        </Split>
      </Page>
    </form>
  );
}

export default function ClauseScreen(): ReactNode {
  const back = <AppLink to={`/${useParams().context}/terms-condition`}>All clauses</AppLink>;
  const [id, setId] = useUrlState('clause', '');
  return (
    <Loadable query={useQuery(listClauses, {})}>
      {({ clauses, fields }) => {
        const clause = clauses.find((other) => other.id === id);
        if (id && !clause) return <EmptyState title="This clause does not exist." action={back} />;
        return <ClauseEditor key={id} clause={clause} fields={fields} back={back} onPublished={setId} />;
      }}
    </Loadable>
  );
}
