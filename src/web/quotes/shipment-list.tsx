import type { ReactNode } from 'react';
import type { Shipment, ShippedLine } from '../../core/quotes/shipping.ts';
import { addressLines } from '../../core/text/addresses.ts';
import { formatCount } from '../../core/text/words.ts';
import { formatDate } from '../../core/time/format.ts';
import { Detail, Details } from '../controls/details.tsx';

export function ShipmentList({
  shipments,
  lines,
}: {
  shipments: readonly Shipment[];
  lines: readonly ShippedLine[];
}): ReactNode {
  return shipments.map((shipment, index) => {
    const { recipient, address, contact_name, contact_email, contact_phone, requested_date, quantities } = shipment;
    const units = lines.flatMap(({ id, sku }) => (quantities[id] ? [`${formatCount(quantities[id])} × ${sku}`] : []));
    return (
      <Details key={index}>
        <Detail label={`Ship-to ${index + 1}`}>{[recipient, ...addressLines(address)].join('\n')}</Detail>
        <Detail label="Contact">{[contact_name, contact_email, contact_phone].filter(Boolean).join('\n')}</Detail>
        <Detail label="Requested date">{requested_date && formatDate(requested_date)}</Detail>
        <Detail label="Hardware">{units.join('\n')}</Detail>
      </Details>
    );
  });
}
