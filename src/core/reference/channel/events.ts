import { defineEvent } from '../../foundation/audit/event.ts';
import { formatPercent } from '../../foundation/money/format.ts';
import { countOf } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { type ExceptionDraft, type PartnerTier, scopeOf } from './programme.ts';

export const tierSaved = defineEvent<Omit<PartnerTier, 'version'>>({
  type: 'partner_tier.saved',
  subject: 'partner_tier',
  describe: (tier) =>
    `Set ${tier.name} partners to ${formatPercent(tier.reseller_pct)} reseller and ${formatPercent(tier.distributor_pct)} distributor discount, ` +
    `and on registered deals to ${formatPercent(tier.registered_reseller_pct)} and ${formatPercent(tier.registered_distributor_pct)}`,
});

export const tierDeleted = defineEvent<{ name: string }>({
  type: 'partner_tier.deleted',
  subject: 'partner_tier',
  describe: ({ name }) => `Took ${name} out of the partner programme`,
});

export const exceptionSaved = defineEvent<ExceptionDraft & { partner_name: string; is_new: boolean }>({
  type: 'partner_exception.saved',
  subject: 'partner_exception',
  describe: (exception) =>
    `${exception.is_new ? 'Granted' : 'Changed'} the exception "${exception.name}" for ${exception.partner_name}: ` +
    `${scopeOf(exception)}, ${formatPercent(exception.discount_pct)}, ${formatDate(exception.starts_on)} to ${formatDate(exception.ends_on)}`,
});

export const exceptionWithdrawn = defineEvent<{ name: string; reason: string }>({
  type: 'partner_exception.withdrawn',
  subject: 'partner_exception',
  describe: ({ name, reason }) => `Withdrew the exception "${name}": ${reason}`,
});

export const globalAccountSaved = defineEvent<{ name: string; discount_pct: string | null; member_ids: string[] }>({
  type: 'global_account.saved',
  subject: 'global_account',
  describe: ({ name, discount_pct, member_ids }) =>
    `Saved the global account ${name}, with ${countOf(member_ids.length, 'member')} and ${discount_pct ? `a ${formatPercent(discount_pct)}` : 'no'} discount`,
});

export const globalAccountDeleted = defineEvent<{ name: string }>({
  type: 'global_account.deleted',
  subject: 'global_account',
  describe: ({ name }) => `Dissolved the global account ${name}`,
});
