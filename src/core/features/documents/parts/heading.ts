import { dateIn } from '../../../foundation/time/dates.ts';
import { type Audience, AUDIENCES_OF } from '../audience.ts';
import type { MessageKey } from '../messages/locale.ts';
import type { Labelled, Party } from '../model.ts';
import type { Reading } from './reading.ts';

export function partyOf({ snapshot: { fields }, account_name, locale }: Reading, audience: Audience): Party {
  const [role, name, address] = (
    {
      CUSTOMER: ['endCustomer', fields.end_customer_name || account_name, fields.account_billing_address],
      RESELLER: ['reseller', fields.reseller_name, fields.partner_billing_address],
      DISTRIBUTOR: ['distributor', fields.distributor_name, fields.distributor_billing_address],
    } as const
  )[audience];
  return { role: locale.say(role), name: name || locale.say(role), lines: locale.address(address) };
}

/** The party that the reader buys from, when the reader is not the party that we invoice. */
export function supplierOf(reading: Reading): string {
  return partyOf(reading, reading.audience === 'CUSTOMER' ? 'RESELLER' : 'DISTRIBUTOR').name;
}

/** The reader first. A customer is not told whom its reseller buys from. */
export function partiesOf(reading: Reading): Party[] {
  const { audience, snapshot, locale } = reading;
  const others = AUDIENCES_OF[snapshot.fields.sales_channel].filter(
    (other) => other !== audience && !(audience === 'CUSTOMER' && other === 'DISTRIBUTOR'),
  );
  const reader = { ...partyOf(reading, audience), role: locale.say('preparedFor') };
  return [reader, ...others.map((other) => partyOf(reading, other))];
}

export function factsOf({ snapshot, explained, locale, issued_at, valid_until, isForBuyer }: Reading): Labelled[] {
  const { fields, entity, result, owner } = snapshot;
  const { payment_term_days: days, free_months: count, billing_frequency: billing } = fields;
  const { say } = locale;
  // Hardware and services get no free months, so a quote of nothing else must not promise them.
  const givesFreeMonths = explained.some(({ periods }) => periods.some(({ paid_factor }) => paid_factor));
  const facts: [MessageKey, unknown][] = [
    ['date', locale.date(dateIn(issued_at, entity.time_zone))],
    ['validUntil', valid_until ? locale.date(valid_until) : say('notAnOffer')],
    ['term', locale.dates({ start_date: result.contract_start_date, end_date: result.contract_end_date })],
    ['freeMonths', givesFreeMonths && count && say(count === 1 ? 'firstMonthFree' : 'firstMonthsFree', { count })],
    ['billing', billing && billing !== 'ANNUAL' && say(`billing${billing}`)],
    ['payment', isForBuyer && days != null && say(days === 0 ? 'onReceipt' : 'netDays', { days })],
    ['serviceLevel', fields.sla_name],
    ['agreement', fields.agreement_name],
    ['yourContact', `${owner.name}\n${owner.email}`],
  ];
  return facts.flatMap(([key, value]) => (value && typeof value === 'string' ? { label: say(key), value } : []));
}
