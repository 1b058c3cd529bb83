import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { listCrmFields, proposeCrmMapping, saveCrmMapping } from '../../../../core/features/crm/admin-operations.ts';
import { isWritten } from '../../../../core/features/crm/field-links.ts';
import {
  changedLinks,
  changedSettings,
  changedValueMaps,
  settingWords,
} from '../../../../core/features/crm/mapping-changes.ts';
import { lookUp, type Mapping, SETTING_LABELS, type ValueMapName } from '../../../../core/features/crm/mapping.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import { DEAL_TYPE_LABELS, type DealType } from '../../../../core/reference/quote-fields/fields.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import type { MappingDraft, SavedMapping } from './use-mapping-draft.ts';

interface Change {
  subject: string;
  proposed: string;
}

const COLUMNS: Column<Change>[] = [
  { id: 'subject', header: 'What', cell: ({ subject }) => subject },
  { id: 'proposed', header: 'Proposed', cell: ({ proposed }) => proposed },
];

function valueChange({ entities }: SavedMapping, name: ValueMapName, from: string, to: string): Change {
  if (name === 'deal_type')
    return { subject: `Opportunity type “${from}”`, proposed: DEAL_TYPE_LABELS[to as DealType] };
  if (name === 'payment_term') return { subject: `Payment term “${from}”`, proposed: countOf(Number(to), 'day') };
  return { subject: `Entity that signs in ${from}`, proposed: entities.find(({ value }) => value === to)?.label ?? to };
}

function changesOf(saved: SavedMapping, proposed: Mapping, labelOf: (path: string) => string): Change[] {
  const { mapping } = saved;
  return [
    ...changedSettings(mapping, proposed).map((name) => ({
      subject: SETTING_LABELS[name],
      proposed: settingWords(proposed[name]).replaceAll('_', ' '),
    })),
    ...changedValueMaps(mapping, proposed).flatMap((name) =>
      proposed.value_maps[name]
        .filter(({ from, to }) => lookUp(mapping.value_maps[name], from) !== to)
        .map(({ from, to }) => valueChange(saved, name, from, to)),
    ),
    ...changedLinks(mapping, proposed).flatMap((link) =>
      link.path ? { subject: link.label, proposed: `${isWritten(link) ? 'To' : 'From'} ${labelOf(link.path)}` } : [],
    ),
  ];
}

function Proposal({
  draft,
  proposal,
}: {
  draft: MappingDraft;
  proposal: { version: number; mapping: Mapping };
}): ReactNode {
  const { saved } = draft;
  const { mapping } = proposal;
  const fields = useQuery(listCrmFields, {}).data;
  const confirm = useAction(() => call(saveCrmMapping, proposal), { success: 'The mapping is saved.' });
  const changes = changesOf(saved, mapping, (path) => fields?.find((field) => field.path === path)?.label ?? path);
  const dropped = changedLinks(saved.mapping, mapping).flatMap(({ label, path }) => (path ? [] : label));
  const hasChanges = changes.length + dropped.length > 0;
  const button = (
    <Button appearance="primary" disabledFocusable={confirm.isPending} onClick={() => confirm.run()}>
      Confirm mapping
    </Button>
  );
  return (
    <>
      {hasChanges && draft.isChanged && (
        <Banner intent="info">Save or discard your own changes before you confirm this proposal.</Banner>
      )}
      {mapping.inbound.partner_account_id && !mapping.inbound.partner_type && !mapping.default_partner_type && (
        <Banner intent="warning">
          The org has no field for a reseller’s partner type, so partners would get no programme discount. Choose a
          default partner type under Field mapping, or deploy the package’s optional fields.
        </Banner>
      )}
      <Card
        title="Proposed mapping"
        description="What Headroom would change to fit the org as it is now. You can change any of it afterwards."
        actions={hasChanges && !draft.isChanged && button}
      >
        <DataTable
          label="Proposed changes"
          columns={COLUMNS}
          rows={changes}
          rowKey={({ subject }) => subject}
          empty={!hasChanges && <EmptyState title="The saved mapping fits the org" />}
        />
      </Card>
      {dropped.length > 0 && (
        <Card
          title={`${countOf(dropped.length, 'field')} would be left empty`}
          description="The org has no field for these, or the integration user cannot see it. Quotes work without them."
        >
          <p>{listOf(dropped)}.</p>
        </Card>
      )}
    </>
  );
}

export function ProposalTab({ draft }: { draft: MappingDraft }): ReactNode {
  return (
    <Loadable query={useQuery(proposeCrmMapping, {})}>
      {(proposal) => <Proposal draft={draft} proposal={proposal} />}
    </Loadable>
  );
}
