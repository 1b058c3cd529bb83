import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type CrmField, listCrmFields } from '../../../../core/features/crm/admin-operations.ts';
import { type FieldLink, linksOf, problemOf, withLink } from '../../../../core/features/crm/field-links.ts';
import { CURRENCY_CODES } from '../../../../core/foundation/money/currencies.ts';
import { matchesSearch } from '../../../../core/foundation/text/search.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { CheckboxField, SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { SearchField } from '../../../foundation/controls/inputs/search-field.tsx';
import { Columns, Muted, Row } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { ChooseFieldDialog } from './choose-field-dialog.tsx';
import type { MappingDraft } from './use-mapping-draft.ts';

const CURRENCIES = CURRENCY_CODES.map((code) => ({ value: code, label: code }));

const keyOf = ({ direction, name }: FieldLink): string => `${direction} ${name}`;

/** The mapping's links, with the quote form's own fields whether or not they are mapped. */
function allLinks({ mapping, saved }: MappingDraft): FieldLink[] {
  const onForm = saved.form_fields.map((field): FieldLink => ({ ...field, direction: 'added', path: null }));
  const links = linksOf(mapping);
  const ordered = [...links.filter(({ direction }) => direction !== 'added'), ...onForm, ...links];
  return [...new Map(ordered.map((link) => [keyOf(link), link])).values()];
}

function FieldTables({ draft, fields }: { draft: MappingDraft; fields: CrmField[] }): ReactNode {
  const { mapping, change } = draft;
  const [text, setText] = useUrlState('field', '');
  const [edited, setEdited] = useState<FieldLink | null>(null);
  const byPath = new Map(fields.map((field) => [field.path.toLowerCase(), field]));
  const savedPaths = new Map(linksOf(draft.saved.mapping).map((link) => [keyOf(link), link.path]));
  const shown = allLinks(draft).filter(({ label, path }) => matchesSearch(text, label, path));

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
    { id: 'ours', header: 'In Headroom', cell: ({ label }) => label },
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
  const table = (label: string, isOutbound: boolean): ReactNode => (
    <DataTable
      {...{ label, columns }}
      rows={shown.filter(({ direction }) => (direction === 'outbound') === isOutbound)}
      rowKey={keyOf}
      empty={<EmptyState title="No field matches" />}
    />
  );

  return (
    <>
      <SearchField label="Find a field" value={text} onChange={setText} />
      <Card
        title="Written to the opportunity"
        description="By its primary quote, beside the products, the amount and the approved PDF."
      >
        {table('Fields written', true)}
        <Columns>
          <CheckboxField
            label="Create missing products"
            hint="With their price book entries. Otherwise the sync fails and names them."
            value={mapping.creates_products}
            onChange={(creates_products) => change({ ...mapping, creates_products })}
          />
          {!byPath.has('currencyisocode') && (
            <SelectField
              label="The org’s currency"
              placeholder="Not set"
              options={CURRENCIES}
              value={mapping.org_currency ?? ''}
              onChange={(code) => change({ ...mapping, org_currency: code || null })}
            />
          )}
        </Columns>
      </Card>
      <Card
        title="Read from the opportunity"
        description="When a quote is created. Quotes that exist keep their values."
      >
        {table('Fields read', false)}
      </Card>
      {edited && (
        <ChooseFieldDialog
          link={edited}
          fields={fields}
          onChoose={(path) => change(withLink(mapping, { ...edited, path }))}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}

export function FieldMappingTab({ draft }: { draft: MappingDraft }): ReactNode {
  return (
    <Loadable query={useQuery(listCrmFields, {})}>{(fields) => <FieldTables draft={draft} fields={fields} />}</Loadable>
  );
}
