import { formatDate } from '../../../core/foundation/time/format.ts';
import { quoteEvents } from '../../../core/quote/events.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { QUOTING_ROLES } from '../../../core/reference/identity/capabilities.ts';
import { type Listener, on } from '../../foundation/audit/record.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { ownerCannotSend } from '../../quote/record/sold-through.ts';
import { userIsActive } from '../../reference/identity/active-users.ts';

/** Our sellers on the opportunity's team or, when it has none, deal desk. */
async function loadSenders({ db }: Context, quote: Quote): Promise<{ email: string }[]> {
  const staff = db.selectFrom('users').select('email').where(userIsActive).where('partner_account_id', 'is', null);
  const holders = db.selectFrom('user_roles').select('user_id');
  const team = db.selectFrom('opportunity_team').select('user_id').where('opportunity_id', '=', quote.opportunity_id);
  const sellers = await staff
    .where('id', 'in', team)
    .where('id', 'in', holders.where('role', 'in', QUOTING_ROLES))
    .execute();
  return sellers.length > 0 ? sellers : staff.where('id', 'in', holders.where('role', '=', 'DEAL_DESK')).execute();
}

/** Tells our staff when a reseller's own two-tier quote is approved, since only they can send the distributor's link. */
export const askStaffToSend: Listener = on(quoteEvents.approve, async (ctx, id) => {
  if (!(await ctx.db.selectFrom('quotes').select('id').where('id', '=', id).where(ownerCannotSend).executeTakeFirst()))
    return;
  const quote = await loadQuote({ ...ctx, actor: null }, id);
  const { quote_name, reseller_name, distributor_name } = quote.fields;
  for (const { email: to } of await loadSenders(ctx, quote)) {
    await queueMail(ctx, {
      to,
      subject: `Please send ${quote.number} to the distributor: ${quote_name}`,
      paragraphs: [
        `${quote.owner.name}'s quote for ${quote.account_name} is approved, and is valid through ${formatDate(quote.valid_until ?? '')}.`,
        `${distributor_name ?? 'The distributor'} accepts it through a link. ${reseller_name ?? 'The reseller'} may not see the distributor's prices, so one of our staff must send that link.`,
      ],
      action: { label: 'Open the quote', path: summaryPath(quote) },
    });
  }
});
