import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import {
  deletePartnerTier,
  listPartnerTiers,
  type PartnerTier,
  savePartnerTier,
} from '../../../core/reference/channel/programme.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { NumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog, FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

const RATES = [
  ['reseller_pct', 'Reseller'],
  ['distributor_pct', 'Distributor'],
  ['registered_reseller_pct', 'Reseller, registered deal'],
  ['registered_distributor_pct', 'Distributor, registered deal'],
] as const;

const BLANK = {
  partner_type: '',
  name: '',
  reseller_pct: '',
  distributor_pct: '',
  registered_reseller_pct: '',
  registered_distributor_pct: '',
};

function TierDialog({ tier, onClose }: { tier?: PartnerTier; onClose: () => void }): ReactNode {
  const form = useRecordForm(tier, tier ?? BLANK);
  return (
    <FormDialog
      title={tier ? `${tier.name} partners` : 'Add a partner type'}
      submitLabel="Save"
      success="The programme is saved."
      form={form}
      onSubmit={() => call(savePartnerTier, { ...form.values, version: tier?.version })}
      onClose={onClose}
    >
      <Columns>
        <TextField label="Name" required {...form.bind('name')} />
        <TextField label="Partner type in the CRM" required disabled={Boolean(tier)} {...form.bind('partner_type')} />
        {RATES.map(([rate, label]) => (
          <NumberField key={rate} label={label} required kind="percent" {...form.bind(rate)} />
        ))}
      </Columns>
    </FormDialog>
  );
}

export function TiersCard(): ReactNode {
  const tiers = useQuery(listPartnerTiers, {});
  const [dialog, setDialog] = useState<{ action: 'edit' | 'remove'; type?: string }>();
  const chosen = tiers.data?.find(({ partner_type }) => partner_type === dialog?.type);
  const close = (): void => setDialog(undefined);
  const columns: Column<PartnerTier>[] = [
    { id: 'name', header: 'Partner type', cell: ({ name }) => <strong>{name}</strong> },
    ...RATES.map(([id, header]): Column<PartnerTier> => ({
      id,
      header,
      kind: 'numeric',
      cell: (tier) => formatPercent(tier[id]),
    })),
    menuColumn(
      ({ name }) => name,
      ({ partner_type: type }) => [
        { label: 'Edit', onClick: () => setDialog({ action: 'edit', type }) },
        { label: 'Remove', onClick: () => setDialog({ action: 'remove', type }) },
      ],
    ),
  ];

  return (
    <Card
      title="Discounts by partner type"
      description="The reseller's discount comes off the customer's price, and the distributor's comes off the reseller's price."
      actions={<Button onClick={() => setDialog({ action: 'edit' })}>Add partner type</Button>}
    >
      <Loadable query={tiers}>
        {(rows) => (
          <DataTable
            label="Discounts by partner type"
            columns={columns}
            rows={rows}
            rowKey={(tier) => tier.partner_type}
            empty={<EmptyState title="No partner types yet">Until there is one, partners earn no discount.</EmptyState>}
          />
        )}
      </Loadable>
      {dialog?.action === 'edit' && <TierDialog tier={chosen} onClose={close} />}
      {dialog?.action === 'remove' && chosen && (
        <ConfirmDialog
          title={`Remove ${chosen.name}?`}
          submitLabel="Remove"
          onSubmit={() => call(deletePartnerTier, chosen)}
          onClose={close}
        >
          Partners of this type will earn no programme discount on new quotes.
        </ConfirmDialog>
      )}
    </Card>
  );
}
