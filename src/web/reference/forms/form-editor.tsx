import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type Splitter } from '../../../core/foundation/collections/merge-edit.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { Form, FormDefinition, FormField, FormRule } from '../../../core/reference/forms/definition.ts';
import { formChanges } from '../../../core/reference/forms/events.ts';
import { formProblems } from '../../../core/reference/forms/form-problems.ts';
import { getQuoteForm, publishQuoteForm } from '../../../core/reference/forms/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { ConflictList } from '../../foundation/controls/editing/conflict-list.tsx';
import { useEdits } from '../../foundation/controls/editing/use-edits.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { HEADER_HEIGHT } from '../../foundation/host/measures.ts';
import { useUnsavedWork } from '../../foundation/host/unsaved-work.ts';
import { FieldList, RuleList } from './definition-lists.tsx';
import { FormPreview } from './form-preview.tsx';

const useStyles = makeStyles({
  status: { position: 'sticky', top: HEADER_HEIGHT, zIndex: 2, ':empty': { display: 'none' } },
  sides: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    '@media (max-width: 1024px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

/** Each field and each rule is one part. */
const BY_FIELD_AND_RULE: Splitter = ([list, item]) => {
  if (list === undefined || item !== undefined) return list === undefined;
  return list === 'fields' ? ({ field }: FormField) => field : ({ name }: FormRule) => name;
};

function partInWords(part: FormField | FormRule): string {
  return 'field' in part ? `${part.label}, under ${part.group}` : `when ${part.condition}`;
}

function Editor({ published }: { published: Form & { version: number } }): ReactNode {
  const styles = useStyles();
  const { fields, rules } = published;
  const edits = useEdits<FormDefinition>({ fields, rules }, { keepAs: 'quote form', split: BY_FIELD_AND_RULE });
  useUnsavedWork(edits.isDirty);
  const draft = edits.value;
  const form = { ...draft, lookups: published.lookups };
  const changes = formChanges(published, draft);
  const problems = formProblems(form);
  const change = (changed: Partial<FormDefinition>): void => edits.change((current) => ({ ...current, ...changed }));
  const labelOf = ([list, ...key]: string[]): string =>
    list === 'rules'
      ? `the rule "${key.join('.')}"`
      : `the field "${[...draft.fields, ...fields].find(({ field }) => field === key[0])?.label}"`;
  const publish = useAction(
    async () => {
      await call(publishQuoteForm, { ...draft, version: published.version });
      await refresh(getQuoteForm);
      edits.discard();
    },
    { success: 'The form is published.', refreshes: false },
  );
  return (
    <>
      <Stack gap="xs" className={styles.status}>
        {changes.length > 0 && (
          <Banner
            intent="info"
            title="Not published yet."
            actions={
              <Row>
                <Button onClick={edits.discard}>Discard</Button>
                <Button
                  appearance="primary"
                  disabledFocusable={publish.isPending || problems.length + edits.conflicts.length > 0}
                  onClick={() => publish.run()}
                >
                  Publish
                </Button>
              </Row>
            }
          >
            You have {listOf(changes)}.
          </Banner>
        )}
        <ConflictList {...edits} labelOf={labelOf} describe={partInWords} />
        {problems.map((problem) => (
          <Banner key={problem} intent="error" title="ERROR">
            {problem}
          </Banner>
        ))}
      </Stack>
      <div className={styles.sides}>
        <FieldList form={form} onChange={change} />
        <Stack gap="l">
          <FormPreview form={form} />
          <RuleList form={form} onChange={change} />
        </Stack>
      </div>
    </>
  );
}

/** Changes gather in a draft, which the preview follows, until they are published. */
export function FormEditor(): ReactNode {
  return <Loadable query={useQuery(getQuoteForm, {})}>{(published) => <Editor published={published} />}</Loadable>;
}
