import { type ReactNode, useState } from 'react';
import { findCrmOpportunities, previewCrmMapping } from '../../../../core/features/crm/admin-operations.ts';
import { inboundLinksOf } from '../../../../core/features/crm/field-links.ts';
import type { OutputOf } from '../../../../core/foundation/api/operation.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { addressLines } from '../../../../core/foundation/text/addresses.ts';
import { formatDate, formatInstant } from '../../../../core/foundation/time/format.ts';
import {
  DECIDING_FIELDS,
  DERIVED_FIELD_LABELS,
  type FieldKind,
} from '../../../../core/reference/opportunities/mapped-fields.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS, type FieldValue } from '../../../../core/reference/quote-fields/fields.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { Muted, Row } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import type { MappingDraft } from './use-mapping-draft.ts';

interface PreviewRow {
  label: string;
  value: string;
  /** Under the saved mapping, where that differs. */
  was: string | null;
  source: string | undefined;
  question: string | undefined;
}

function textOf(value: FieldValue | undefined, kind: FieldKind, labels?: Record<string, string>): string {
  if (value == null) return '—';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'object') return (Array.isArray(value) ? value : addressLines(value)).join(', ') || '—';
  const text = String(value);
  if (kind === 'id') return 'Linked';
  return kind === 'date' ? formatDate(text) : kind === 'instant' ? formatInstant(text) : (labels?.[text] ?? text);
}

/** What needs the admin's eye comes first: changes, then questions. */
function rowsOf({ given, saved }: OutputOf<typeof previewCrmMapping>, draft: MappingDraft): PreviewRow[] {
  const labels: Record<string, Record<string, string>> = {
    sales_channel: CHANNEL_LABELS,
    deal_type: DEAL_TYPE_LABELS,
    contracting_entity_id: Object.fromEntries(draft.saved.entities.map(({ value, label }) => [value, label])),
  };
  const derived = Object.entries(DERIVED_FIELD_LABELS).map(([name, label]) => ({ name, label, kind: 'text' as const }));
  const copied = inboundLinksOf(draft.mapping).filter(({ name }) => !(name in DECIDING_FIELDS));
  const rank = ({ was, question }: PreviewRow): number => (was ? 0 : question ? 1 : 2);
  return [...derived, ...copied]
    .map(({ name, label, kind }) => {
      const value = textOf(given.fields[name], kind, labels[name]);
      const was = textOf(saved.fields[name], kind, labels[name]);
      return {
        label,
        value,
        was: was === value ? null : was,
        source: given.sources[name],
        question: given.questions[name],
      };
    })
    .sort((a, b) => rank(a) - rank(b));
}

const COLUMNS: Column<PreviewRow>[] = [
  { id: 'label', header: 'Quote field', kind: 'tight', cell: ({ label }) => label },
  {
    id: 'value',
    header: 'Value',
    cell: ({ value, was, question }) => (
      <Row>
        {question ? <StatusBadge label="Asks the seller" tone="warning" /> : value}
        {was && <StatusBadge label="Changed" tone="blue" />}
        {was && <Muted>was {was === '—' ? 'empty' : was}</Muted>}
      </Row>
    ),
  },
  { id: 'source', header: 'From', cell: ({ source, question }) => <Muted>{question ?? source}</Muted> },
];

export function PreviewTab({ draft }: { draft: MappingDraft }): ReactNode {
  const [opportunity, setOpportunity] = useState<Option | null>(null);
  const preview = useQuery(
    previewCrmMapping,
    opportunity && { opportunity_id: opportunity.value, mapping: draft.mapping },
  );
  return (
    <Card title="Preview" description="What a new quote would be given, with your changes whether saved or not.">
      <LookupField
        label="Opportunity"
        value={opportunity}
        onChange={setOpportunity}
        search={(text) => call(findCrmOpportunities, { text })}
      />
      {opportunity ? (
        <Loadable query={preview}>
          {(mapped) => (
            <DataTable
              label="Mapped fields"
              columns={COLUMNS}
              rows={rowsOf(mapped, draft)}
              rowKey={({ label }) => label}
              empty={null}
            />
          )}
        </Loadable>
      ) : (
        <EmptyState title="Choose an opportunity">Search Salesforce by name, or paste an id.</EmptyState>
      )}
    </Card>
  );
}
