import { addDays } from '../../foundation/time/dates.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { QuotedPromotion } from '../../reference/promotions/promotion.ts';
import { type ExtensionLimit, MAX_EXTENSION_DAYS } from './operations.ts';

interface Validity {
  /** The last day that the approval gave, before any extension. */
  approved_until: string;
  valid_until: string;
  promotions: readonly Pick<QuotedPromotion, 'name' | 'ends_on'>[];
}

export function extensionLimit({ approved_until, valid_until, promotions }: Validity): ExtensionLimit {
  const inAll = {
    day: addDays(approved_until, MAX_EXTENSION_DAYS),
    explanation: `It was approved through ${formatDate(approved_until)}, and can be extended by ${MAX_EXTENSION_DAYS} days in all.`,
  };
  const ofPromotions = promotions.map(({ name, ends_on }) => ({
    day: ends_on,
    explanation: `It cannot be extended past ${formatDate(ends_on)}, when its promotion "${name}" ends.`,
  }));
  const { day, explanation } = ofPromotions.reduce((first, next) => (next.day < first.day ? next : first), inAll);
  return { last_day: day > valid_until ? day : null, explanation };
}
