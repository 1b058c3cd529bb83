import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { CrmField } from '../../../../core/features/crm/admin-operations.ts';
import { type FieldLink, linksOf, problemOf, withLink } from '../../../../core/features/crm/field-links.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row } from '../../../foundation/controls/layout/layout.tsx';
import { ChooseFieldDialog } from './choose-field-dialog.tsx';
import type { MappingDraft } from './use-mapping-draft.ts';

export const keyOf = ({ direction, name }: FieldLink): string => `${direction} ${name}`;

interface Props {
  label: string;
  links: FieldLink[];
  /** The org's fields that these links may be mapped to. */
  fields: CrmField[];
  draft: MappingDraft;
}

/** Headroom's fields beside the org's, each with a button that changes it. */
export function LinkTable({ label, links, fields, draft }: Props): ReactNode {
  const [edited, setEdited] = useState<FieldLink | null>(null);
  const byPath = new Map(fields.map((field) => [field.path.toLowerCase(), field]));
  const savedPaths = new Map(linksOf(draft.saved.mapping).map((link) => [keyOf(link), link.path]));

  function salesforceField(link: FieldLink): ReactNode {
    const field = byPath.get(link.path?.toLowerCase() ?? '');
    const problem = problemOf(link, field);
    return (
      <Row>
        {field?.label}
        {field?.label !== link.path && <Muted>{link.path ?? 'Not mapped'}</Muted>}
        {link.path !== (savedPaths.get(keyOf(link)) ?? null) && <StatusBadge label="Changed" tone="blue" />}
        {problem && <StatusBadge label="Unusable" tone="warning" />}
        {problem && <Muted>{problem}</Muted>}
      </Row>
    );
  }
  const columns: Column<FieldLink>[] = [
    { id: 'ours', header: 'In Headroom', width: '35%', cell: (link) => link.label },
    { id: 'theirs', header: 'In Salesforce', cell: salesforceField },
    {
      id: 'change',
      header: 'Change',
      kind: 'actions',
      cell: (link) => (
        <Button size="small" aria-label={`Change ${link.label}`} onClick={() => setEdited(link)}>
          Change
        </Button>
      ),
    },
  ];
  return (
    <>
      <DataTable {...{ label, columns }} rows={links} rowKey={keyOf} empty={<EmptyState title="No field matches" />} />
      {edited && (
        <ChooseFieldDialog
          link={edited}
          fields={fields}
          onChoose={(path) => draft.change(withLink(draft.mapping, { ...edited, path }))}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}
