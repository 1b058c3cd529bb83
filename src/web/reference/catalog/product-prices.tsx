import { Button, Switch } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import {
  getProduct,
  PRICE_STATUS_LABELS,
  type PriceEntry,
  withdrawPrice,
} from '../../../core/reference/catalog/admin-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { PriceDialog } from './price-dialog.tsx';
import { describeTiers } from './price-words.ts';

const COLUMNS: Column<PriceEntry>[] = [
  { id: 'currency', header: 'Currency', cell: (price) => price.currency_code },
  {
    id: 'price',
    header: 'List price',
    kind: 'numeric',
    cell: (price) => formatUnitPrice(price.list_price, price.currency_code),
  },
  { id: 'from', header: 'From', kind: 'tight', cell: (price) => formatDate(price.effective_from) },
  { id: 'status', header: 'Status', cell: (price) => <StatusBadge label={PRICE_STATUS_LABELS[price.status]} /> },
  {
    id: 'tiers',
    header: 'Volume tiers',
    cell: (price) => (price.tiers ? describeTiers(price.tiers, price.currency_code) : '—'),
  },
  {
    id: 'by',
    header: 'Set by',
    cell: (price) => [price.created_by_name, price.price_list_name].filter(Boolean).join(', ') || '—',
  },
];

const isCurrent = ({ status }: PriceEntry): boolean => status === 'ACTIVE' || status === 'SCHEDULED';

/** A product's prices with their history, and for a catalog admin the means to add and withdraw them. */
export function ProductPrices({ sku }: { sku: string }): ReactNode {
  const mayChange = useCan('manage_catalog');
  const [showsHistory, setShowsHistory] = useState(true);
  const [isSetting, setSetting] = useState(false);
  const [withdrawn, setWithdrawn] = useState<PriceEntry>();
  const withdrawal: Column<PriceEntry> = {
    id: 'actions',
    header: 'Actions',
    kind: 'actions',
    cell: (price) =>
      price.status === 'SCHEDULED' && (
        <Button size="small" onClick={() => setWithdrawn(price)}>
          Withdraw
        </Button>
      ),
  };
  return (
    <Loadable query={useQuery(getProduct, { sku })}>
      {({ product, prices, today }) =>
        product.percent_of_parent ? (
          <Muted>
            This support has no price of its own: it costs a percentage of the line that it covers, at the quote’s
            support rate.
          </Muted>
        ) : (
          <Stack gap="s">
            <Row spread>
              <Switch
                label="Show history"
                checked={showsHistory}
                onChange={(_event, { checked }) => setShowsHistory(checked)}
              />
              {mayChange && <Button onClick={() => setSetting(true)}>Set a price</Button>}
            </Row>
            <DataTable
              label={`Prices of ${sku}`}
              columns={mayChange ? [...COLUMNS, withdrawal] : COLUMNS}
              rows={[...prices.filter(isCurrent), ...prices.filter((price) => showsHistory && !isCurrent(price))]}
              rowKey={({ id }) => id}
              pageSize={20}
              empty={<Muted>It has no price yet, so it cannot be quoted.</Muted>}
            />
            {isSetting && (
              <PriceDialog
                {...{ product, today }}
                prices={prices.filter(isCurrent)}
                onClose={() => setSetting(false)}
              />
            )}
            {withdrawn && (
              <ConfirmDialog
                title="Withdraw this price?"
                submitLabel="Withdraw"
                success="The price was withdrawn."
                onSubmit={() => call(withdrawPrice, { id: withdrawn.id })}
                onClose={() => setWithdrawn(undefined)}
              >
                The {withdrawn.currency_code} price of {sku} from {formatDate(withdrawn.effective_from)} will not start.
              </ConfirmDialog>
            )}
          </Stack>
        )
      }
    </Loadable>
  );
}
