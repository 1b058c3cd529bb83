import { QUANTITY_COLUMN, type RowValues, type TableColumns } from '../foundation/spreadsheets/columns.ts';
import {
  byRow,
  type CellError,
  cellError,
  fileError,
  quoted,
  type TableReading,
} from '../foundation/spreadsheets/reading.ts';
import { searchForm } from '../foundation/text/search.ts';
import { formatCount } from '../foundation/text/words.ts';
import { skuMatcher } from '../reference/catalog/match-sku.ts';
import { PRODUCT_COLUMNS, writtenProduct } from '../reference/catalog/product-columns.ts';
import { MAX_SHIPMENTS, type Shipment, shipmentSchema, type ShippedLine } from './shipping.ts';

export const SHIP_TO_COLUMNS = {
  recipient: {
    label: 'Recipient',
    type: 'text',
    aliases: ['ship to', 'company', 'site', 'name', 'empfänger', 'firma'],
  },
  street: {
    label: 'Street',
    type: 'text',
    required: true,
    aliases: ['address', 'street address', 'address 1', 'address line 1', 'straße', 'strasse', 'adresse'],
  },
  street_2: { label: 'Street, second line', type: 'text', aliases: ['street 2', 'address 2', 'address line 2'] },
  postal_code: { label: 'Postal code', type: 'text', aliases: ['postcode', 'zip', 'zip code', 'plz', 'code postal'] },
  city: { label: 'City', type: 'text', required: true, aliases: ['town', 'ort', 'stadt', 'ville'] },
  state: { label: 'State or region', type: 'text', aliases: ['region', 'province', 'county', 'bundesland'] },
  country: { label: 'Country', type: 'text', required: true, aliases: ['country code', 'land', 'pays'] },
  contact_name: { label: 'Contact name', type: 'text', aliases: ['contact', 'attention', 'ansprechpartner'] },
  contact_email: { label: 'Contact email', type: 'text', aliases: ['email', 'email address'] },
  contact_phone: { label: 'Contact phone', type: 'text', max: 50, aliases: ['phone', 'telephone', 'tel', 'telefon'] },
  requested_date: { label: 'Requested date', type: 'date', aliases: ['date', 'delivery date', 'liefertermin'] },
  ...PRODUCT_COLUMNS,
  quantity: QUANTITY_COLUMN,
} as const satisfies TableColumns;

type ShipToRow = RowValues<typeof SHIP_TO_COLUMNS>;

export interface ShipToContext {
  lines: readonly ShippedLine[];
  /** For rows that name no recipient. */
  recipient: string;
  /** The SKU for each text that is not one itself. */
  matched: ReadonlyMap<string, string>;
}

function shipmentOf(values: ShipToRow, recipient: string): Shipment {
  const { street, street_2, city, state = null, postal_code = null, country } = values;
  return {
    recipient: values.recipient ?? recipient,
    address: { street: street_2 ? `${street}, ${street_2}` : street, city, state, postal_code, country },
    contact_name: values.contact_name ?? '',
    contact_email: values.contact_email ?? '',
    contact_phone: values.contact_phone ?? '',
    requested_date: values.requested_date ?? null,
    quantities: {},
  };
}

/** Turns a table into shipments. Rows that differ only in their product and quantity make one. */
export function importShipments(
  reading: TableReading<ShipToRow>,
  { lines, recipient, matched }: ShipToContext,
): { shipments: Shipment[]; errors: CellError[] } {
  const skus = [...new Set(lines.map(({ sku }) => sku))];
  const meaningsOf = skuMatcher(skus);
  const unassigned = new Map(lines.map(({ id, units }) => [id, units]));
  const shipments = new Map<string, Shipment>();
  const errors = [...reading.errors];

  /** Where the quote has a SKU on several lines, they are filled in order. Gives the units that found no line. */
  function assign({ quantities }: Shipment, sku: string, units: number): number {
    for (const { id } of lines.filter((line) => line.sku === sku)) {
      const left = unassigned.get(id) ?? 0;
      const taken = Math.min(left, units);
      unassigned.set(id, left - taken);
      quantities[id] = (quantities[id] ?? 0) + taken;
      units -= taken;
    }
    return units;
  }

  function addUnits(shipment: Shipment, values: ShipToRow): [column: string, problem: string] | undefined {
    const written = writtenProduct(values);
    if (!written && !values.quantity) return undefined;
    const [sku, other] = written ? meaningsOf(matched.get(written) ?? written) : skus;
    if (!sku || other) {
      return [
        written && !values.sku ? 'product_name' : 'sku',
        written ? `${quoted(written)} is not hardware on this quote.` : 'Say which product this quantity is of.',
      ];
    }
    if (values.quantity === undefined) return ['quantity', 'Quantity is missing.'];
    const excess = assign(shipment, sku, values.quantity);
    return excess > 0
      ? ['quantity', `This ships ${formatCount(excess)} more of ${sku} than the quote has.`]
      : undefined;
  }

  for (const { row, values, faults = [] } of reading.rows) {
    if (!values.sku) errors.push(...faults);
    const { data, error } = shipmentSchema.safeParse(shipmentOf(values, recipient));
    for (const { path, message } of error?.issues ?? []) {
      errors.push(cellError(reading, row, String(path.at(-1)), message));
    }
    if (!data) continue;
    const key = searchForm(JSON.stringify(data));
    const shipment = shipments.get(key) ?? data;
    shipments.set(key, shipment);
    const problem = addUnits(shipment, values);
    if (problem) errors.push(cellError(reading, row, ...problem));
  }
  if (shipments.size > MAX_SHIPMENTS) {
    errors.push(
      fileError(`The table has ${formatCount(shipments.size)} addresses. A quote ships to at most ${MAX_SHIPMENTS}.`),
    );
  }
  return { shipments: [...shipments.values()], errors: errors.sort(byRow) };
}
