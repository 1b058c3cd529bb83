// The public API of `headroom-cpq/pricing`. Programs rely on every name here.
export { AppError } from '../../foundation/api/errors.ts';
export { billingSchedule } from './billing-schedule.ts';
export { discretionaryDiscount } from './discretionary.ts';
export { type BandDetail, explainLines, type Factor, type LineDetail, type PeriodDetail } from './explain.ts';
export { priceQuote } from './price-quote.ts';
export type { Discretionary, Invoice, PricedLine, PricedYear, PricingResult } from './result.ts';
export { solveTotal, type TargetLevel, type TargetSolution } from './solve-total.ts';
export type {
  Amounts,
  BillingFrequency,
  Calendar,
  PaidLevel,
  PricingInput,
  PricingLine,
  PricingProduct,
  Proration,
  SalesChannel,
  Tiers,
} from './model/types.ts';
