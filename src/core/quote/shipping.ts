import * as z from 'zod';
import { addressSchema, dateSchema, emailSchema, idSchema, nameSchema } from '../foundation/api/schemas.ts';
import { formatCount } from '../foundation/text/words.ts';
import { type QuoteLine, quantitySchema } from './line.ts';
import type { QuoteContent } from './quote.ts';

export const MAX_SHIPMENTS = 50;

export const shipmentSchema = z.object({
  recipient: nameSchema,
  address: addressSchema,
  contact_name: z.string().trim().max(200),
  contact_email: z.union([z.literal(''), emailSchema], 'Please enter a valid email address.'),
  contact_phone: z.string().trim().max(50),
  requested_date: dateSchema.nullable(),
  /** Units by line id. */
  quantities: z.record(idSchema, quantitySchema),
});
export type Shipment = z.infer<typeof shipmentSchema>;

export interface ShippedLine {
  id: string;
  sku: string;
  name: string;
  units: number;
}

function unitsOf({ quantity, quantities }: QuoteLine): number {
  return quantity ?? quantities?.reduce((sum, units) => sum + units, 0) ?? 0;
}

export function shippedLines({ lines, basis }: QuoteContent): ShippedLine[] {
  const hardware = new Map(
    basis.products.filter((product) => product.delivery_type === 'HARDWARE').map(({ sku, name }) => [sku, name]),
  );
  return lines.flatMap((line) => {
    const name = hardware.get(line.sku);
    return name === undefined || unitsOf(line) === 0
      ? []
      : [{ id: line.id, sku: line.sku, name, units: unitsOf(line) }];
  });
}

export function blankShipment(recipient: string): Shipment {
  const address = { street: null, city: null, state: null, postal_code: null, country: null };
  return {
    recipient,
    address,
    contact_name: '',
    contact_email: '',
    contact_phone: '',
    requested_date: null,
    quantities: {},
  };
}

/**
 * Fits the stored shipments to the present lines. With no shipments, everything goes to the customer. With one, it gets
 * everything.
 */
export function fitShipments(content: QuoteContent, stored: readonly Shipment[]): Shipment[] {
  const lines = shippedLines(content);
  if (lines.length === 0) return [];
  const blank = blankShipment(content.fields.end_customer_name ?? content.fields.quote_name);
  const shipments =
    stored.length > 0 ? stored : [{ ...blank, address: content.fields.account_shipping_address ?? blank.address }];
  return shipments.map((shipment) => ({
    ...shipment,
    quantities: Object.fromEntries(
      lines.map(({ id, units }) => [id, shipments.length === 1 ? units : (shipment.quantities[id] ?? 0)]),
    ),
  }));
}

export function unitsAssigned(shipments: readonly Shipment[], lineId: string): number {
  return shipments.reduce((sum, { quantities }) => sum + (quantities[lineId] ?? 0), 0);
}

/** The problems that must be corrected before these shipments can be used. */
export function shippingProblems(lines: readonly ShippedLine[], shipments: readonly Shipment[]): string[] {
  const ofAddresses = shipments.flatMap(({ address, quantities }, index) => {
    if (!address.street || !address.city || !address.country)
      return [`Ship-to ${index + 1} needs a street, a city and a country.`];
    return Object.values(quantities).some((units) => units > 0)
      ? []
      : [`Nothing goes to ship-to ${index + 1}. Give it units, or remove it.`];
  });
  const ofLines = lines.flatMap(({ id, sku, units }) => {
    const assigned = unitsAssigned(shipments, id);
    return assigned === units
      ? []
      : [`${sku}: the ship-to quantities add up to ${formatCount(assigned)}, not ${formatCount(units)}.`];
  });
  return [...ofAddresses, ...ofLines];
}
