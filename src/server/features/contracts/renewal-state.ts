// Where a contract's renewal stands is derived from its lines and its bookings. Each part is SQL on `contracts`.
import { type RawBuilder, sql } from 'kysely';
import type { RenewalState } from '../../../core/features/contracts/contract.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { quoteIsExpired } from '../../quote/record/load-quote.ts';
import { ofCredits, onLastDay } from './history/last-day.ts';

/** A condition on `contract_lines`: it recurs, and has units in force on its contract's last day after its credits. */
export const LINE_IS_RENEWABLE = sql<boolean>`(calendar is distinct from 'ONE_TIME' and credits_line_id is null
  and ${onLastDay('contract_lines', 'quantity')} + ${ofCredits(onLastDay('credit', 'quantity'))} > 0)`;

/** The position up to which booked renewals have renewed or dropped the contract's lines. */
export const DECIDED_POSITION = sql<number>`(
  select coalesce(max(last_position), 0) from contract_renewals where contract_id = contracts.id)`;

export const SUCCESSOR_ID = sql<string | null>`(
  select successor_id from contract_renewals where contract_id = contracts.id order by is_remainder limit 1)`;

/** Some line of the contract has not been renewed or dropped, and nobody has given a reason for not renewing. */
export const AWAITS_RENEWAL = sql<boolean>`(contracts.open_net is not null and contracts.non_renewal_reason is null)`;

/** Once a contract is renewed, the only other quotes that count are those for what is left, which join its successor. */
export function ofCurrentRenewal<Value>(ctx: Context, value: RawBuilder<Value>): RawBuilder<Value | null> {
  return sql`(select ${value} from contract_quotes link join quotes on quotes.id = link.quote_id
    where link.contract_id = contracts.id and link.purpose = 'renewal' and status_id <> 'ARCHIVED'
      and (status_id = 'COMPLETED' or contracts.retained_net is null or (link.last_position > ${DECIDED_POSITION}
        and exists (select from contract_quotes where quote_id = quotes.id and purpose = 'mid_term')))
    order by status_id = 'COMPLETED', ${quoteIsExpired(ctx)},
      array_position(array['ACCEPTED', 'APPROVED', 'PENDING_APPROVAL'], status_id), link.last_position desc, quotes.number desc
    limit 1)`;
}

export function renewalState(ctx: Context): RawBuilder<RenewalState> {
  const ofQuote = sql`case when ${quoteIsExpired(ctx)} then 'draft' when status_id = 'PENDING_APPROVAL' then 'pending'
    when status_id in ('APPROVED', 'ACCEPTED') then lower(status_id)
    when status_id = 'COMPLETED' then 'partly_renewed' else 'draft' end`;
  return sql`case when contracts.retained_net is not null and not ${AWAITS_RENEWAL} then 'renewed'
    when contracts.non_renewal_reason is not null then 'not_renewing'
    else coalesce(${ofCurrentRenewal(ctx, ofQuote)},
      case when contracts.open_net is null then 'nothing_recurs' else 'open' end) end`;
}

export function hasLateLines(ctx: Context): RawBuilder<boolean> {
  return sql`(${AWAITS_RENEWAL} and exists (
    select from contract_lines where contract_id = contracts.id and ${LINE_IS_RENEWABLE}
      and position > ${ofCurrentRenewal(ctx, sql`link.last_position`)}))`;
}
