import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { AUDIENCE_LABELS } from '../../../../core/features/documents/audience.ts';
import {
  deleteDocumentTemplate,
  type DocumentTemplate,
  listDocumentTemplates,
} from '../../../../core/features/documents/templates/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

export default function TemplatesScreen(): ReactNode {
  const query = useQuery(listDocumentTemplates, {});
  const navigate = useNavigate();
  const [deleting, setDeleting] = useState<DocumentTemplate>();
  const columns: Column<DocumentTemplate>[] = [
    {
      id: 'name',
      header: 'Template',
      cell: ({ id, name }) => <AppLink to={`/policy/document-templates/${id}`}>{name}</AppLink>,
    },
    {
      id: 'entity',
      header: 'Contracting entity',
      cell: ({ entity_id }) => query.data?.entities.find(({ value }) => value === entity_id)?.label ?? 'Every entity',
    },
    {
      id: 'audience',
      header: 'Audience',
      cell: ({ audience }) => (audience ? AUDIENCE_LABELS[audience] : 'Every audience'),
    },
    menuColumn(
      ({ name }) => name,
      (template) => [{ label: 'Delete', onClick: () => setDeleting(template) }],
    ),
  ];
  return (
    <Page
      title="Document templates"
      description="A document gets its entity’s template, or else its audience’s, or else the one for all. Without any, it gets the built-in proposal."
      actions={
        <Button appearance="primary" onClick={() => void navigate('/policy/document-templates/new')}>
          New template
        </Button>
      }
    >
      <Card>
        <Loadable query={query}>
          {({ templates }) => (
            <DataTable
              label="Document templates"
              columns={columns}
              rows={templates}
              rowKey={({ id }) => id}
              empty={
                <EmptyState title="No templates yet">
                  Add one to choose a colour, a cover page, sections and columns.
                </EmptyState>
              }
            />
          )}
        </Loadable>
      </Card>
      {deleting && (
        <ConfirmDialog
          title={`Delete ${deleting.name}?`}
          submitLabel="Delete"
          success="The template is deleted."
          onSubmit={() => call(deleteDocumentTemplate, { id: deleting.id })}
          onClose={() => setDeleting(undefined)}
        >
          Drafts will get the next template that fits them. Submitted revisions keep their layout.
        </ConfirmDialog>
      )}
    </Page>
  );
}
