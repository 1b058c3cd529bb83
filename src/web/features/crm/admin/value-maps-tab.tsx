import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { listCrmFields } from '../../../../core/features/crm/admin-operations.ts';
import {
  lookUp,
  VALUE_MAP_LABELS,
  VALUE_ROW_SCHEMAS,
  type ValueMap,
  type ValueMapName,
} from '../../../../core/features/crm/mapping.ts';
import { partnerPathOf } from '../../../../core/features/crm/standard-partners.ts';
import { invalidField } from '../../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { type Option, optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { REGIONS } from '../../../../core/reference/identity/roles.ts';
import type { InboundField } from '../../../../core/reference/opportunities/mapped-fields.ts';
import { DEAL_TYPE_LABELS } from '../../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { MappingDraft } from './use-mapping-draft.ts';

const PARTNER_KIND_LABELS = { reseller: 'Reseller', distributor: 'Distributor' };

type Pair = ValueMap[number];

interface MapLook {
  name: ValueMapName;
  from: string;
  to: string;
  /** Absent where a number is typed. */
  options?: Option[];
  /** The field whose picklist the map should cover. */
  covers?: InboundField;
}

interface PairProps {
  look: MapLook;
  pair: Pair;
  rows: ValueMap;
  onChange: (rows: ValueMap) => void;
  onClose: () => void;
}

function PairDialog({ look, pair, rows, onChange, onClose }: PairProps): ReactNode {
  const form = useForm(pair);
  async function keep(): Promise<void> {
    const next = parseInput(VALUE_ROW_SCHEMAS[look.name], form.values);
    if (
      lookUp(
        rows.filter((row) => row !== pair),
        next.from,
      )
    )
      throw invalidField('from', 'This value is mapped already.');
    onChange(rows.includes(pair) ? rows.map((row) => (row === pair ? next : row)) : [...rows, next]);
  }
  return (
    <FormDialog title={VALUE_MAP_LABELS[look.name]} form={form} submitLabel="Use" onSubmit={keep} onClose={onClose}>
      <TextField label={look.from} required {...form.bind('from')} />
      {look.options ? (
        <SelectField label={look.to} required placeholder="Choose" options={look.options} {...form.bind('to')} />
      ) : (
        <TextField label={look.to} required inputMode="numeric" {...form.bind('to')} />
      )}
    </FormDialog>
  );
}

function ValueMapCard({
  look,
  draft,
  unmapped,
}: {
  look: MapLook;
  draft: MappingDraft;
  unmapped: string[];
}): ReactNode {
  const { mapping } = draft;
  const [edited, setEdited] = useState<Pair | null>(null);
  const rows = mapping.value_maps[look.name];
  const title = VALUE_MAP_LABELS[look.name];
  const change = (next: ValueMap): void =>
    draft.change({ ...mapping, value_maps: { ...mapping.value_maps, [look.name]: next } });
  const columns: Column<Pair>[] = [
    { id: 'from', header: look.from, cell: ({ from }) => from },
    { id: 'to', header: look.to, cell: ({ to }) => look.options?.find(({ value }) => value === to)?.label ?? to },
    {
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: (pair) => (
        <>
          <Button size="small" appearance="subtle" aria-label={`Change ${pair.from}`} onClick={() => setEdited(pair)}>
            Change
          </Button>
          <Button
            size="small"
            appearance="subtle"
            aria-label={`Remove ${pair.from}`}
            onClick={() => change(rows.filter((row) => row !== pair))}
          >
            Remove
          </Button>
        </>
      ),
    },
  ];
  return (
    <Card
      title={title}
      actions={<Button onClick={() => setEdited({ from: unmapped[0] ?? '', to: '' })}>Add value</Button>}
    >
      {unmapped.length > 0 && (
        <Banner intent="warning">
          The org also has {listOf(unmapped.map((value) => `“${value}”`))}, not mapped here.
        </Banner>
      )}
      <DataTable
        label={title}
        columns={columns}
        rows={rows}
        rowKey={({ from }) => from}
        empty={<EmptyState title="No values are mapped" />}
      />
      {edited && <PairDialog look={look} pair={edited} rows={rows} onChange={change} onClose={() => setEdited(null)} />}
    </Card>
  );
}

export function ValueMapsTab({ draft }: { draft: MappingDraft }): ReactNode {
  const { inbound, value_maps } = draft.mapping;
  const fields = useQuery(listCrmFields, {}, { revalidateIfStale: false }).data;
  const looks: MapLook[] = [
    {
      name: 'entity',
      from: 'Region',
      to: 'Contracting entity',
      options: draft.saved.entities,
      covers: 'opportunity_region',
    },
    { name: 'region', from: 'In Salesforce', to: 'Region', options: REGIONS.map((value) => ({ value, label: value })) },
    {
      name: 'deal_type',
      from: 'In Salesforce',
      to: 'Deal type',
      options: optionsOf(DEAL_TYPE_LABELS),
      covers: 'opportunity_deal_type',
    },
    { name: 'payment_term', from: 'In Salesforce', to: 'Days', covers: 'opp_payment_term' },
    { name: 'sla', from: 'In Salesforce', to: 'SLA', options: draft.saved.slas, covers: 'account_sla' },
    { name: 'partner_role', from: 'Partner role', to: 'Kind of partner', options: optionsOf(PARTNER_KIND_LABELS) },
  ];
  function unmappedOf({ name, covers }: MapLook): string[] {
    const values = (covers && fields?.find(({ path }) => path === inbound[covers])?.values) ?? [];
    const renamed = name === 'entity' ? values.map((value) => lookUp(value_maps.region, value) ?? value) : values;
    return renamed.filter((value) => !lookUp(value_maps[name], value));
  }
  const readsPartnerRecords = Object.values(inbound).some(partnerPathOf);
  return looks
    .filter(({ name }) => name !== 'partner_role' || readsPartnerRecords)
    .map((look) => <ValueMapCard key={look.name} look={look} draft={draft} unmapped={unmappedOf(look)} />);
}
