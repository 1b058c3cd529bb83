import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { type Audience, AUDIENCE_LABELS } from '../../../../core/features/documents/audience.ts';
import {
  createDocumentTemplate,
  type DocumentTemplate,
  listDocumentTemplates,
  type TemplateFields,
  updateDocumentTemplate,
} from '../../../../core/features/documents/templates/operations.ts';
import { type Option, optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { BUILT_IN_LAYOUT, COLUMN_LABELS, type Layout } from '../../../../core/reference/templates/layout.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh, useQuery } from '../../../foundation/api/use-query.ts';
import { FormProblems } from '../../../foundation/controls/editing/form-problems.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import {
  CheckboxField,
  CheckboxGroupField,
  SelectField,
  TextField,
} from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { notifySuccess } from '../../../foundation/host/notices.ts';
import { ColourField } from './colour-field.tsx';
import { SectionList } from './section-list.tsx';
import { TemplatePreview } from './template-preview.tsx';

const LIST_PATH = '/policy/document-templates';

const useStyles = makeStyles({
  sideBySide: {
    display: 'grid',
    gridTemplateColumns: '420px minmax(0, 820px)',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    '@media (max-width: 1024px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

function valuesOf(
  template: DocumentTemplate | undefined,
): Layout & { name: string; entity_id: string; audience: Audience | '' } {
  const { colour, has_cover, sections, columns } = template ?? BUILT_IN_LAYOUT;
  const place = { entity_id: template?.entity_id ?? '', audience: template?.audience ?? ('' as const) };
  return { name: template?.name ?? '', ...place, colour, has_cover, sections, columns };
}

function TemplateEditor({ template, entities }: { template?: DocumentTemplate; entities: Option[] }): ReactNode {
  const styles = useStyles();
  const navigate = useNavigate();
  const form = useRecordForm(template, valuesOf(template), { keepAs: `document template ${template?.id ?? 'new'}` });
  const { values } = form;
  const fields: TemplateFields = { ...values, entity_id: values.entity_id || null, audience: values.audience || null };
  async function save(): Promise<void> {
    if (template) await call(updateDocumentTemplate, { ...fields, id: template.id, version: template.version });
    else await call(createDocumentTemplate, fields);
    await refresh(listDocumentTemplates);
    form.reset();
    notifySuccess('The template is saved. Drafts use it from now on.');
    await navigate(LIST_PATH);
  }
  return (
    <form noValidate onSubmit={form.submit(save)}>
      <Page
        title={template?.name ?? 'New template'}
        description={<AppLink to={LIST_PATH}>All templates</AppLink>}
        actions={
          <>
            {form.isDirty && <Button onClick={form.reset}>Discard changes</Button>}
            <Button type="submit" appearance="primary" disabledFocusable={form.isPending}>
              Save
            </Button>
          </>
        }
      >
        <FormProblems form={form} />
        <div className={styles.sideBySide}>
          <Stack gap="l">
            <Card title="Used for">
              <TextField label="Name" required {...form.bind('name')} />
              <SelectField
                label="Contracting entity"
                placeholder="Every entity"
                options={entities}
                {...form.bind('entity_id')}
              />
              <SelectField
                label="Audience"
                placeholder="Every audience"
                options={optionsOf(AUDIENCE_LABELS)}
                {...form.bind('audience')}
              />
            </Card>
            <Card title="Look">
              <ColourField {...form.bind('colour')} />
              <CheckboxField label="Cover page" {...form.bind('has_cover')} />
              <CheckboxGroupField
                label="Columns and details of each product"
                hint="Each party sees only its own price and the list price."
                options={optionsOf(COLUMN_LABELS)}
                {...form.bind('columns')}
              />
            </Card>
            <Card title="Sections" description="A section that has nothing to say about a quote is left out.">
              <SectionList {...form.bind('sections')} />
            </Card>
          </Stack>
          <TemplatePreview template={fields} />
        </div>
      </Page>
    </form>
  );
}

export default function TemplateScreen(): ReactNode {
  const { id } = useParams();
  return (
    <Loadable query={useQuery(listDocumentTemplates, {})}>
      {({ templates, entities }) => {
        const template = templates.find((other) => other.id === id);
        if (!template && id !== 'new') {
          return (
            <EmptyState
              title="This template does not exist."
              action={<AppLink to={LIST_PATH}>All templates</AppLink>}
            />
          );
        }
        return <TemplateEditor key={id} template={template} entities={entities} />;
      }}
    </Loadable>
  );
}
