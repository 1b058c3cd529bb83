import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { Form, FormDefinition } from '../../../core/reference/forms/definition.ts';
import { formChanges } from '../../../core/reference/forms/events.ts';
import { formProblems } from '../../../core/reference/forms/form-problems.ts';
import { getQuoteForm, publishQuoteForm } from '../../../core/reference/forms/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { HEADER_HEIGHT } from '../../foundation/host/measures.ts';
import { FieldList, RuleList } from './definition-lists.tsx';
import { setFormDraft, useFormDraft } from './form-draft.ts';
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

function Editor({ published }: { published: Form & { version: number } }): ReactNode {
  const styles = useStyles();
  const { fields, rules, version } = useFormDraft() ?? published;
  const draft = { fields, rules, version };
  const form = { ...draft, lookups: published.lookups };
  const changes = formChanges(published, draft);
  const problems = formProblems(form);
  const isOvertaken = version !== published.version;
  const change = (changed: Partial<FormDefinition>): void => setFormDraft({ ...draft, ...changed });
  const publish = useAction(
    async () => {
      await call(publishQuoteForm, { ...draft, version: published.version });
      await refresh(getQuoteForm);
      setFormDraft(null);
    },
    { success: 'The form is published.', refreshes: false },
  );
  return (
    <>
      <Stack gap="xs" className={styles.status}>
        {changes.length > 0 && (
          <Banner
            intent={isOvertaken ? 'warning' : 'info'}
            title={isOvertaken ? 'Someone else has published the form meanwhile.' : 'Not published yet.'}
            actions={
              <Row>
                <Button onClick={() => setFormDraft(null)}>Discard</Button>
                <Button
                  appearance="primary"
                  disabledFocusable={publish.isPending || problems.length > 0}
                  onClick={() => publish.run()}
                >
                  {isOvertaken ? 'Publish over theirs' : 'Publish'}
                </Button>
              </Row>
            }
          >
            {isOvertaken ? 'Compared with theirs, you have' : 'You have'} {listOf(changes)}.
          </Banner>
        )}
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
