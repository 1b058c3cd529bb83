import { decimalsOf } from '../../foundation/money/currencies.ts';
import { compareDecimals, subtractDecimals } from '../../foundation/money/decimal.ts';
import { formatAmount, formatMoney } from '../../foundation/money/format.ts';
import { addressLines } from '../../foundation/text/addresses.ts';
import { formatCount, countOf } from '../../foundation/text/words.ts';
import { dateIn } from '../../foundation/time/dates.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { type DocumentSettings, type Snapshot, isFrozen } from '../../quote/revisions/revision.ts';
import { schedulesOf, showsSchedule } from '../../quote/schedules.ts';
import { shippedLines } from '../../quote/shipping.ts';
import type { LineDetail } from '../../reference/pricing/explain.ts';
import { BILLING_LABELS, isBilledYearly } from '../../reference/quote-fields/fields.ts';
import { type Audience, AUDIENCES_OF, BUYER_OF, PRICE_LEVEL_OF } from './audience.ts';
import type { Labelled, Party, QuoteDocument } from './model.ts';
import { datesOf, sectionsOf } from './sections.ts';

const WATERMARKS = {
  approved: null,
  budgetary: 'BUDGETARY',
  draft: 'DRAFT',
  unapproved: 'NOT APPROVED',
} as const;

export interface DocumentSource extends DocumentSettings {
  snapshot: Snapshot;
  explained: readonly LineDetail[];
  audience: Audience;
  number: string;
  revision: number;
  standing: keyof typeof WATERMARKS;
  issued_at: string;
  valid_until: string | null;
  logo: string | null;
}

const HOW_TO_CHECK =
  'Each amount is quantity × unit price × factor, rounded half up. The factor is the number of years or months paid for, ' +
  'and several price bands are added before it is applied. Support is a percentage of the amount that it covers.';

const isForBuyer = ({ snapshot, audience }: DocumentSource): boolean =>
  BUYER_OF[snapshot.fields.sales_channel] === audience;

function partyOf({ snapshot: { fields }, account_name }: DocumentSource, audience: Audience): Party {
  const [role, name, address] = (
    {
      CUSTOMER: ['End customer', fields.end_customer_name || account_name, fields.account_billing_address],
      RESELLER: ['Reseller', fields.reseller_name, fields.partner_billing_address],
      DISTRIBUTOR: ['Distributor', fields.distributor_name, fields.distributor_billing_address],
    } as const
  )[audience];
  return { role, name: name || `The ${role.toLowerCase()}`, lines: addressLines(address) };
}

/** The reader first. A customer is not told whom its reseller buys from. */
function partiesOf(source: DocumentSource): Party[] {
  const { audience, snapshot } = source;
  const others = AUDIENCES_OF[snapshot.fields.sales_channel].filter(
    (other) => other !== audience && !(audience === 'CUSTOMER' && other === 'DISTRIBUTOR'),
  );
  return [{ ...partyOf(source, audience), role: 'Prepared for' }, ...others.map((other) => partyOf(source, other))];
}

function factsOf(source: DocumentSource): Labelled[] {
  const { fields, entity, result, owner } = source.snapshot;
  const days = fields.payment_term_days;
  const facts = {
    Date: formatDate(dateIn(source.issued_at, entity.time_zone)),
    'Valid until': source.valid_until ? formatDate(source.valid_until) : 'Not an offer',
    Term: datesOf({ start_date: result.contract_start_date, end_date: result.contract_end_date }),
    'Free months':
      fields.free_months &&
      `The first ${fields.free_months === 1 ? 'month' : countOf(fields.free_months, 'month')} of subscriptions`,
    Billing: !isBilledYearly(fields) && BILLING_LABELS[fields.billing_frequency ?? 'ANNUAL'],
    Payment: isForBuyer(source) && days != null && (days === 0 ? 'On receipt' : `Net ${days} days`),
    'Service level': fields.sla_name,
    Agreement: fields.agreement_name,
    'Your contact': `${owner.name}\n${owner.email}`,
  };
  return Object.entries(facts).flatMap(([label, value]) =>
    value && typeof value === 'string' ? { label, value } : [],
  );
}

function deliveriesOf(snapshot: Snapshot): QuoteDocument['deliveries'] {
  const lines = shippedLines(snapshot);
  return snapshot.shipments.map((shipment) => {
    const units = new Map<string, number>();
    for (const { id, name } of lines) units.set(name, (units.get(name) ?? 0) + (shipment.quantities[id] ?? 0));
    const contact = [shipment.contact_name, shipment.contact_phone, shipment.contact_email].filter(Boolean).join(', ');
    return {
      to: [shipment.recipient, ...addressLines(shipment.address), contact].filter(Boolean),
      goods: [...units].filter(([, count]) => count > 0).map(([name, count]) => `${formatCount(count)} × ${name}`),
      date: shipment.requested_date ? formatDate(shipment.requested_date) : 'To be agreed',
    };
  });
}

function supplierOf(source: DocumentSource): string {
  return partyOf(source, source.audience === 'CUSTOMER' ? 'RESELLER' : 'DISTRIBUTOR').name;
}

function notesOf(source: DocumentSource): string[] {
  const { snapshot, standing } = source;
  return [
    `All prices are in ${snapshot.result.currency_code} and exclude tax, such as VAT, GST and sales tax.`,
    !isForBuyer(source) &&
      `${supplierOf(source)} supplies and invoices you${source.audience === 'CUSTOMER' ? ', and these prices are a suggestion' : ''}.`,
    standing === 'budgetary' && 'This is an estimate for planning. It is not binding, and cannot be accepted.',
    (standing === 'draft' || standing === 'unapproved') && 'This quotation has not been approved, and is not an offer.',
    HOW_TO_CHECK,
  ].filter((note) => note !== false);
}

function scheduleOf(source: DocumentSource): QuoteDocument['schedule'] {
  const { snapshot, audience } = source;
  if (!showsSchedule(snapshot.fields)) return undefined;
  const schedules = isFrozen(snapshot) ? snapshot.schedules : schedulesOf(snapshot);
  const invoices = (schedules?.[PRICE_LEVEL_OF[audience]] ?? []).map(({ date, amount }) => ({
    date: formatDate(date),
    amount: formatAmount(amount, snapshot.result.currency_code),
  }));
  const note = isForBuyer(source)
    ? 'Billing is in advance, and the invoices add up to the total.'
    : `This schedule is a guide, since ${supplierOf(source)} invoices you.`;
  return invoices.length > 0 ? { invoices, note } : undefined;
}

function signingOf(source: DocumentSource): QuoteDocument['signing'] {
  if (source.standing === 'budgetary') return null;
  const blanks = ['Name', 'Title', 'Date', 'Signature'];
  const reader = { name: partyOf(source, source.audience).name, blanks: [...blanks, 'Purchase order'] };
  if (!isForBuyer(source)) {
    return {
      instruction: `To order, sign and send this quotation to ${supplierOf(source)}, with whom you contract.`,
      signers: [reader],
    };
  }
  return {
    instruction:
      'To order, accept through the link that you were sent, or sign and return this quotation with your purchase order.',
    signers: [reader, { name: source.snapshot.entity.name, blanks }],
  };
}

export function buildDocument(source: DocumentSource): QuoteDocument {
  const { snapshot } = source;
  const { entity, result } = snapshot;
  const currency = result.currency_code;
  const level = PRICE_LEVEL_OF[source.audience];
  const subtotal = subtractDecimals(result.totals[level], result.adjustment, decimalsOf(currency));
  const adjustments = [
    { label: 'Subtotal', value: formatAmount(subtotal, currency) },
    { label: 'Adjustment', value: formatAmount(result.adjustment, currency) },
  ];
  const years = result.years.map((year) => ({
    year: `Year ${year.year}`,
    dates: datesOf(year),
    amount: formatAmount(year[level], currency),
  }));
  return {
    title: source.standing === 'budgetary' ? 'Budgetary quotation' : 'Quotation',
    reference: `${source.number}, revision ${source.revision}`,
    subject: snapshot.fields.quote_name,
    issued_at: source.issued_at,
    watermark: WATERMARKS[source.standing],
    letterhead: {
      name: entity.name,
      lines: [addressLines(entity.address).join(', '), entity.registration ?? ''].filter(Boolean),
      logo: source.logo,
    },
    parties: partiesOf(source),
    facts: factsOf(source),
    currency_code: currency,
    sections: sectionsOf(snapshot, source.explained, level),
    adjustments: compareDecimals(result.adjustment, '0') === 0 ? [] : adjustments,
    total: { label: 'Total, excluding tax', value: formatMoney(result.totals[level], currency) },
    notes: notesOf(source),
    years: years.length > 1 ? years : [],
    schedule: scheduleOf(source),
    deliveries: deliveriesOf(snapshot),
    clauses: snapshot.clauses
      .filter(({ change, printed_for }) => change !== 'REMOVED' && (printed_for === 'EVERYONE' || isForBuyer(source)))
      .map(({ title, text }, index) => ({ title: `${index + 1}. ${title}`, text })),
    signing: signingOf(source),
    link: source.link,
  };
}
