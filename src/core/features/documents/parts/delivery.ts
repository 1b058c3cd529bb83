import { batchesOf } from '../../../foundation/collections/batches.ts';
import { shippedLines } from '../../../quote/shipping.ts';
import type { Row, TableBlock } from '../blocks.ts';
import type { Locale } from '../messages/locale.ts';
import type { ReleasedDocument } from '../model.ts';
import type { Reading } from './reading.ts';

/** A row is never split by a page, so it must be shorter than one. */
const GOODS_PER_ROW = 10;

export function deliveriesOf({ snapshot, locale, nameOf }: Reading): ReleasedDocument['deliveries'] {
  const lines = shippedLines(snapshot);
  return snapshot.shipments.map((shipment) => {
    const units = new Map<string, number>();
    for (const { id, sku } of lines) units.set(sku, (units.get(sku) ?? 0) + (shipment.quantities[id] ?? 0));
    const contact = [shipment.contact_name, shipment.contact_phone, shipment.contact_email].filter(Boolean).join(', ');
    return {
      to: [shipment.recipient, ...locale.address(shipment.address), contact].filter(Boolean),
      goods: [...units]
        .filter(([, count]) => count > 0)
        .map(([sku, count]) => `${locale.count(count)} × ${nameOf(sku)}`),
      date: shipment.requested_date ? locale.date(shipment.requested_date) : locale.say('toBeAgreed'),
    };
  });
}

export function deliveryTable({ say }: Locale, { deliveries }: ReleasedDocument): TableBlock[] {
  const rows = deliveries.flatMap(({ to: [recipient = '', ...address], goods, date }) =>
    batchesOf(goods, GOODS_PER_ROW).map((batch, index): Row =>
      index === 0
        ? { kind: 'item', cells: [recipient, batch.join('\n'), date], details: [address.join('\n')] }
        : { kind: 'continued', cells: ['', batch.join('\n'), ''] },
    ),
  );
  const columns = [
    { header: say('shipTo') },
    { header: say('goods') },
    { header: say('requestedFor'), is_figure: true },
  ];
  return rows.length > 0 ? [{ kind: 'table', title: say('delivery'), columns, rows, notes: [] }] : [];
}
