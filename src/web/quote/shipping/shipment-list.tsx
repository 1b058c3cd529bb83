import type { ReactNode } from 'react';
import { addressLines } from '../../../core/foundation/text/addresses.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Shipment, ShippedLine } from '../../../core/quote/shipping.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { differingValue } from '../difference-table.tsx';

const stacked = (parts: string[]): ReactNode => differingValue(parts.filter(Boolean).join('\n'));

export function ShipmentList({
  shipments,
  lines,
}: {
  shipments: readonly Shipment[];
  lines: readonly ShippedLine[];
}): ReactNode {
  const unitsOf = ({ quantities }: Shipment): string[] =>
    lines.flatMap(({ id, sku }) => (quantities[id] ? [`${formatCount(quantities[id])} × ${sku}`] : []));
  return (
    <DataTable
      label="Shipments"
      rows={shipments}
      rowKey={(shipment) => shipments.indexOf(shipment)}
      empty={null}
      columns={[
        { id: 'to', header: 'Ship to', cell: (row) => stacked([row.recipient, ...addressLines(row.address)]) },
        {
          id: 'contact',
          header: 'Contact',
          cell: (row) => stacked([row.contact_name, row.contact_email, row.contact_phone]),
        },
        {
          id: 'date',
          header: 'Requested date',
          kind: 'tight',
          cell: (row) => (row.requested_date ? formatDate(row.requested_date) : '—'),
        },
        { id: 'units', header: 'Hardware', cell: (row) => stacked(unitsOf(row)) },
      ]}
    />
  );
}
