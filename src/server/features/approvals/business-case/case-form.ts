import {
  type BusinessCase,
  getBusinessCaseForm,
  REASON_FAMILY,
} from '../../../../core/features/approvals/business-case.ts';
import { groupsToDecide } from '../../../../core/features/approvals/headroom/forecast.ts';
import { invalidField } from '../../../../core/foundation/api/errors.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { compareDecimals } from '../../../../core/foundation/money/decimal.ts';
import type { GivenCase } from '../../../../core/quote/operations.ts';
import type { Quote, QuoteContent } from '../../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../../core/quote/rights.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { implement } from '../../../foundation/http/handler.ts';
import type { Context, UserContext } from '../../../foundation/platform/context.ts';
import { loadContent, loadQuote } from '../../../quote/record/load-quote.ts';
import { loadAppSettings } from '../../../reference/settings/load-app-settings.ts';
import { loadForecaster } from '../headroom/headroom-context.ts';
import { loadRequests } from '../requests/case.ts';

function loadReasons(ctx: Context): Promise<Option[]> {
  return ctx.db
    .selectFrom('lookups')
    .select(['value', 'label'])
    .where((row) => row.and({ family: REASON_FAMILY, is_active: true }))
    .orderBy('position')
    .orderBy('label')
    .execute();
}

function hasTypedDiscount({ fields, lines }: QuoteContent): boolean {
  const figures = [
    fields.discount_pct,
    fields.adjustment,
    fields.free_months,
    ...lines.map((line) => line.discount_pct),
  ];
  return (
    figures.some((figure) => compareDecimals(String(figure ?? 0), '0') !== 0) ||
    lines.some(({ unit_list_price }) => unit_list_price !== undefined)
  );
}

/** A partner's user is asked about every discount, so that the question does not show where our limits lie. */
async function isAsked(ctx: UserContext, quote: Quote, content: QuoteContent, reasons: Option[]): Promise<boolean> {
  if (reasons.length === 0) return false;
  if (!can(ctx.actor, 'see_internal_details')) {
    if (!mayWorkOn(ctx.actor, quote)) return false;
    if (hasTypedDiscount(content)) return true;
  }
  return groupsToDecide(await loadForecaster(ctx, quote, content), content).length > 0;
}

export const caseFormHandler = implement(getBusinessCaseForm, async (ctx, { quote_id }) => {
  const quote = await loadQuote(ctx, quote_id);
  const reasons = await loadReasons(ctx);
  const isStaff = can(ctx.actor, 'see_internal_details');
  const earlier = (await loadRequests(ctx, quote.id)).find(
    ({ business_case, submitted_by }) => business_case !== null && (isStaff || submitted_by === ctx.actor.id),
  );
  return {
    is_asked: await isAsked(ctx, quote, await loadContent(ctx, quote), reasons),
    is_required: (await loadAppSettings(ctx)).requires_business_case,
    reasons,
    earlier: earlier?.business_case ?? null,
  };
});

/** The case to store with a submission. It refuses an unknown reason, and a missing case where one is required. */
export async function checkBusinessCase(
  ctx: UserContext,
  quote: Quote,
  content: QuoteContent,
  given: GivenCase | undefined,
): Promise<BusinessCase | null> {
  if (!given && !(await loadAppSettings(ctx)).requires_business_case) return null;
  const reasons = await loadReasons(ctx);
  if (given) {
    const reason = reasons.find(({ value }) => value === given.reason);
    if (!reason) throw invalidField('business_case.reason', 'Choose one of the listed reasons.');
    return { ...given, reason_label: reason.label };
  }
  if (!(await isAsked(ctx, quote, content, reasons))) return null;
  throw invalidField(
    'business_case.reason',
    can(ctx.actor, 'see_internal_details')
      ? 'This quote needs approval, so please give the reason for it.'
      : 'Please give the reason for the price and terms that you are asking for.',
  );
}
