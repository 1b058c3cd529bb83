// SQL on `contract_lines` joined to `contracts`.
import { type RawBuilder, sql } from 'kysely';

/** A figure of the entitlement that a line has on its contract's last day, or 0. */
export function onLastDay(line: string, figure: 'quantity' | 'yearly_net'): RawBuilder<string> {
  return sql`(select coalesce(sum((entitlement ->> ${sql.lit(figure)})::numeric), 0)
    from jsonb_array_elements(${sql.ref(`${line}.entitlements`)}) entitlement
    where contracts.end_date between (entitlement ->> 'start_date')::date and (entitlement ->> 'end_date')::date)`;
}

/** The sum of a figure over the credits of a row of `contract_lines`. */
export function ofCredits(figure: RawBuilder<unknown>): RawBuilder<string> {
  return sql`(select coalesce(sum(${figure}), 0) from contract_lines credit where credit.credits_line_id = contract_lines.id)`;
}
