import { sql } from 'kysely';
import {
  accountPath,
  type Contract,
  RENEWAL_STATE_LABELS,
  RENEWAL_WINDOWS,
  RENEWALS_PATH,
} from '../../../core/features/contracts/contract.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { recurring } from '../../foundation/jobs/job.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction, today } from '../../foundation/platform/context.ts';
import { loadActor } from '../../reference/identity/load-actor.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { selectContracts } from './load-contracts.ts';
import { AWAITS_RENEWAL } from './renewal-state.ts';

const EVERY_MINUTES = 6 * 60;

/**
 * Records that a reminder was sent for each contract's present window, and returns the contracts that had not had one.
 */
async function claimDue(ctx: Context): Promise<Contract[]> {
  const date = today(ctx);
  const { rows } = await sql<{ contract_id: string }>`
    insert into renewal_reminders (contract_id, days, sent_at)
    select contracts.id, (select min(days) from unnest(${RENEWAL_WINDOWS}::integer[]) days where days >= end_date - ${date}::date), ${ctx.now()}
    from contracts join users on users.id = owner_id
    where end_date between ${date} and ${addDays(date, Math.max(...RENEWAL_WINDOWS))} and ${AWAITS_RENEWAL} and not users.is_disabled
    on conflict do nothing returning contract_id`.execute(ctx.db);
  return selectContracts(ctx)
    .where(sql<boolean>`contracts.id = any(${rows.map(({ contract_id }) => contract_id)}::uuid[])`)
    .execute();
}

function describe({ number, account_name, end_date, recurring_net, currency_code, renewal_state }: Contract): string {
  const value = formatMoney(recurring_net, currency_code);
  return `${number}, ${account_name}, ends on ${formatDate(end_date)}. It brings ${value} a year. Renewal: ${RENEWAL_STATE_LABELS[renewal_state].toLowerCase()}.`;
}

/** One mail for each owner, naming their contracts that have entered a new window. */
export async function sendReminders(ctx: Context): Promise<void> {
  if ((await loadAppSettings(ctx)).cpq_renewals_trueups === 'disabled') return;
  await inTransaction(ctx, async (ctx) => {
    for (const [ownerId, contracts] of groupBy(await claimDue(ctx), ({ owner }) => owner.id)) {
      const [first] = contracts;
      const owner = await loadActor(ctx, ownerId);
      if (!first || !owner) continue;
      await queueMail(ctx, {
        to: first.owner.email,
        subject: `${countOf(contracts.length, 'contract is', 'contracts are')} up for renewal`,
        paragraphs: contracts.map(describe),
        action: can(owner, 'work_renewals')
          ? { label: 'Open your renewals', path: `${RENEWALS_PATH}?owner=me` }
          : { label: `Open ${first.account_name}`, path: accountPath(first.account_id) },
      });
    }
  });
}

export const remindOwners = recurring('remind-of-renewals', EVERY_MINUTES, sendReminders);
