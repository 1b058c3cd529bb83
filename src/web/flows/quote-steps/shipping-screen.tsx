import { Button, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatCount } from '../../../core/foundation/text/words.ts';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import {
  blankShipment,
  MAX_SHIPMENTS,
  type Shipment,
  type ShippedLine,
  shippedLines,
  unitsAssigned,
} from '../../../core/quote/shipping.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { ConflictList } from '../../foundation/controls/editing/conflict-list.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { type Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { ImportAddressesButton } from '../../quote/shipping/import-addresses-button.tsx';
import { ShipToCard } from '../../quote/shipping/ship-to-card.tsx';
import { shipmentInWords } from '../../quote/shipping/unsaved-shipping.tsx';
import { useShipments } from '../../quote/shipping/use-shipments.ts';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';

function balanceOf(line: ShippedLine, shipments: readonly Shipment[]): ReactNode {
  const left = line.units - unitsAssigned(shipments, line.id);
  if (left === 0) return <StatusBadge label="Adds up" tone="success" />;
  return (
    <StatusBadge label={left > 0 ? `${formatCount(left)} left` : `${formatCount(-left)} too many`} tone="warning" />
  );
}

function partInWords(part: number | Shipment | Shipment[]): string {
  return typeof part === 'number' ? formatCount(part) : [part].flat().map(shipmentInWords).join('\n');
}

function Shipping({ detail }: { detail: QuoteDetail }): ReactNode {
  const { shipments, change, status, errors, failure, conflicts, choose, discard } = useShipments(detail);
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
  function problemsOf(path: string): Pick<Binding<string>, 'error' | 'conflict'> {
    const conflict = conflicts.find((other) => other.path === path);
    return {
      error: errors[path],
      conflict: conflict && { theirs: conflict.theirs, choose: (side) => choose(side, path) },
    };
  }
  // The conflicts that are not about a single field. The others show under their fields.
  const conflictsOfWholes = conflicts.filter(({ path }) => !path.includes('.') || path.includes('.quantities.'));
  function labelOf([index, , lineId]: string[]): string {
    if (!index) return 'the addresses';
    const sku = lines.find(({ id }) => id === lineId)?.sku;
    return `${sku ? `the units of ${sku} for ` : ''}ship-to ${Number(index) + 1}`;
  }

  return (
    <>
      {failure && (
        <Banner
          intent="error"
          title="Not saved."
          actions={
            <Button size="small" onClick={discard}>
              Discard unsaved changes
            </Button>
          }
        >
          {failure}
        </Banner>
      )}
      <ConflictList conflicts={conflictsOfWholes} choose={choose} labelOf={labelOf} describe={partInWords} />
      <Card
        title="Hardware"
        description={isSplit ? 'Split each quantity among the addresses.' : 'Everything goes to one address.'}
        badges={
          !disabled && (
            <span role="status">
              <Muted>{status}</Muted>
            </span>
          )
        }
        actions={
          !disabled && (
            <>
              <ImportAddressesButton lines={lines} recipient={detail.quote.account_name} onImport={change} />
              {shipments.length < MAX_SHIPMENTS && (
                <Button onClick={() => change([...shipments, blankShipment(detail.quote.account_name)])}>
                  Add a ship-to address
                </Button>
              )}
            </>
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
          problemsOf={(path) => problemsOf(`${index}.${path}`)}
          onChange={(changed) => change(shipments.with(index, changed))}
          onRemove={isSplit && !disabled ? () => change(shipments.toSpliced(index, 1)) : undefined}
        />
      ))}
    </>
  );
}

export default function ShippingScreen(): ReactNode {
  return <QuoteScreen step="SH_HW_CONFIG">{(detail) => <Shipping detail={detail} />}</QuoteScreen>;
}
