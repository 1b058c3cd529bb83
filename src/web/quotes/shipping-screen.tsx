import { Button, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { QuoteDetail } from '../../core/quotes/operations.ts';
import { mayEdit } from '../../core/quotes/rights.ts';
import {
  blankShipment,
  fitShipments,
  MOST_SHIPMENTS,
  type Shipment,
  type ShippedLine,
  shippedLines,
  unitsAssigned,
} from '../../core/quotes/shipping.ts';
import { formatCount } from '../../core/text/words.ts';
import { Banner } from '../controls/banner.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Muted } from '../controls/layout.tsx';
import { Card } from '../controls/page.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { useSession } from '../identity/session.ts';
import { QuoteScreen } from './quote-screen.tsx';
import { ShipToCard } from './ship-to-card.tsx';
import { useShipments } from './use-shipments.ts';

function balanceOf(line: ShippedLine, shipments: readonly Shipment[]): ReactNode {
  const left = line.units - unitsAssigned(shipments, line.id);
  if (left === 0) return <StatusBadge label="Adds up" tone="success" />;
  return (
    <StatusBadge label={left > 0 ? `${formatCount(left)} left` : `${formatCount(-left)} too many`} tone="warning" />
  );
}

function Shipping({ detail }: { detail: QuoteDetail }): ReactNode {
  const { shipments, change, isSaved, failure, keepMine, takeTheirs } = useShipments(detail);
  const disabled = !mayEdit(useSession().user, detail.quote);
  const content = { ...detail, fields: detail.quote.fields };
  const lines = shippedLines(content);
  if (lines.length === 0) return <EmptyState title="Nothing on this quote ships">Continue to its terms.</EmptyState>;

  const unitsColumn = (shipment: Shipment, index: number): Column<ShippedLine> => ({
    id: `ship-to-${index}`,
    header: `Ship-to ${index + 1}`,
    kind: 'numeric',
    cell: ({ id, sku }) => (
      <Input
        size="small"
        inputMode="numeric"
        aria-label={`Units of ${sku} to ship-to ${index + 1}`}
        disabled={disabled}
        input={{ style: { width: '72px', textAlign: 'right' } }}
        value={String(shipment.quantities[id] ?? 0)}
        onChange={(_event, { value }) => {
          if (/^\d{0,9}$/.test(value))
            change(shipments.with(index, { ...shipment, quantities: { ...shipment.quantities, [id]: Number(value) } }));
        }}
      />
    ),
  });
  const isSplit = shipments.length > 1;
  // A half-typed email is refused too. Its field says so, and a banner would move the field while it is being typed in.
  const isMarked = Object.keys(failure?.fields ?? {}).some((path) => /^shipments\.\d+\.(?!quantities)/.test(path));
  const conflictChoices = (
    <>
      <Button size="small" onClick={takeTheirs}>
        Show theirs
      </Button>
      <Button size="small" onClick={keepMine}>
        Keep mine
      </Button>
    </>
  );

  return (
    <>
      {failure && !isMarked && (
        <Banner intent="error" title="Not saved." actions={failure.code === 'STALE' && conflictChoices}>
          {failure.code === 'STALE' ? 'Someone else has changed this quote meanwhile.' : failure.message}
        </Banner>
      )}
      <Card
        title="Hardware"
        description={isSplit ? 'Split each quantity among the addresses.' : 'Everything goes to one address.'}
        badges={
          !disabled && (
            <span role="status">
              <Muted>{isSaved ? 'Saved' : failure ? 'Not saved' : 'Saving'}</Muted>
            </span>
          )
        }
        actions={
          !disabled &&
          shipments.length < MOST_SHIPMENTS && (
            <Button onClick={() => change([...shipments, blankShipment(detail.quote.account_name)])}>
              Add a ship-to address
            </Button>
          )
        }
      >
        <DataTable<ShippedLine>
          label="Hardware to ship"
          rows={lines}
          rowKey={({ id }) => id}
          empty={null}
          columns={[
            {
              id: 'product',
              header: 'Product',
              cell: ({ name, sku }) => (
                <>
                  {name} <Muted>{sku}</Muted>
                </>
              ),
            },
            { id: 'units', header: 'Quantity', kind: 'numeric', cell: ({ units }) => formatCount(units) },
            ...(isSplit
              ? [
                  ...shipments.map(unitsColumn),
                  { id: 'balance', header: 'Balance', cell: (line: ShippedLine) => balanceOf(line, shipments) },
                ]
              : []),
          ]}
        />
      </Card>
      {shipments.map((shipment, index) => (
        <ShipToCard
          key={index}
          title={`Ship-to ${index + 1}`}
          shipment={shipment}
          disabled={disabled}
          errorOf={(path) => failure?.fields?.[`shipments.${index}.${path}`]}
          onChange={(changed) => change(shipments.with(index, changed))}
          onRemove={
            isSplit && !disabled ? () => change(fitShipments(content, shipments.toSpliced(index, 1))) : undefined
          }
        />
      ))}
    </>
  );
}

export default function ShippingScreen(): ReactNode {
  return <QuoteScreen step="SH_HW_CONFIG">{(detail) => <Shipping detail={detail} />}</QuoteScreen>;
}
