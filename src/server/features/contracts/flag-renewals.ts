import { sql } from 'kysely';
import { accountPath, type Contract } from '../../../core/features/contracts/contract.ts';
import { renewalOutdated } from '../../../core/features/contracts/events.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { LINE_IS_RENEWABLE, ofCurrentRenewal } from './renewal-state.ts';

/** Tells the contract's owner, and the renewal's history, when a booking adds lines that the contract's renewal lacks. */
export async function flagOutdatedRenewal(ctx: Context, contract: Contract, addition: Quote): Promise<void> {
  const { renewal } =
    (await ctx.db
      .selectFrom('contracts')
      .select(
        ofCurrentRenewal(
          ctx,
          sql<{ id: string; number: string; is_booked: boolean }>`json_build_object(
          'id', quotes.id, 'number', quotes.number, 'is_booked', status_id = 'COMPLETED')`,
        ).as('renewal'),
      )
      .where('id', '=', contract.id)
      .where(sql<boolean>`exists (select from contract_lines where quote_id = ${addition.id} and ${LINE_IS_RENEWABLE})`)
      .executeTakeFirst()) ?? {};
  if (!renewal) return;
  const { number, account_name, end_date, owner } = contract;
  await record(ctx, renewalOutdated, renewal.id, { number, quote_number: addition.number });
  await queueMail(ctx, {
    to: owner.email,
    subject: `${number} has gained lines that its renewal lacks`,
    paragraphs: [
      `${addition.number} has added to ${number}, a contract of ${account_name}. Its renewal, ${renewal.number}, was worked out before that, so the new lines lapse after ${formatDate(end_date)} unless they are renewed too.`,
      renewal.is_booked
        ? 'Choose “Renew the rest” on the contract.'
        : `Add them to ${renewal.number} while it is a draft, or choose “Renew the rest” on the contract once it is booked.`,
    ],
    action: { label: `Open ${account_name}`, path: accountPath(contract.account_id) },
  });
}
