import type { Capability } from '../../reference/identity/capabilities.ts';

export interface Chart {
  title: string;
  /** How it is worked out, for the reader. */
  method: string;
  /** What each bar stands for. */
  axis: string;
  /** A bar of `hours` is the average of its rows. Any other is their sum. */
  unit: 'usd' | 'count' | 'hours';
  shape: 'stacked' | 'grouped' | 'waterfall';
  /** The name of the percentage that comes with each bar. */
  ratio?: string;
}

const NET = { unit: 'usd', shape: 'stacked', method: 'Net value of the issued quotes.' } as const;
const WATERFALL = { axis: 'Step', unit: 'usd', shape: 'waterfall', ratio: 'Share of list' } as const;
const WAITING = {
  unit: 'hours',
  shape: 'stacked',
  method: 'Average hours from being asked to deciding. Approvals that stood from an earlier revision are left out.',
} as const;
const MARGIN = {
  unit: 'usd',
  shape: 'stacked',
  ratio: 'Margin',
  method: 'Net less cost, as frozen on submission. Quotes with an unknown cost are left out.',
} as const;

const PROMOTED = {
  unit: 'usd',
  shape: 'stacked',
  method: 'What each promotion took off the net, before the seller’s own discount, as frozen on submission.',
} as const;

/** A chart by seller, product or partner names this many, and gathers the rest in one bar. */
export const MAX_NAMED_BARS = 15;

const OPEN = { ...NET, method: 'Net value of the open deals: not yet won, and not closed in the CRM.' } as const;
const WON = { ...NET, method: 'Net value of the accepted deals.' } as const;
const BY_SELLER = { title: 'By seller', axis: 'Seller' };
const BY_PRODUCT = { title: 'By product', axis: 'Product' };
const BY_PARTNER = { title: 'By partner', axis: 'Reseller' };

export const CHARTS = {
  pipeline_by_status: { ...OPEN, title: 'By status', axis: 'Status' },
  pipeline_by_region: { ...OPEN, title: 'By region', axis: 'Region' },
  pipeline_by_seller: { ...OPEN, ...BY_SELLER },
  pipeline_by_product: { ...OPEN, ...BY_PRODUCT },
  pipeline_by_partner: { ...OPEN, ...BY_PARTNER },
  sales_by_seller: { ...WON, ...BY_SELLER },
  sales_by_product: { ...WON, ...BY_PRODUCT },
  sales_by_partner: { ...WON, ...BY_PARTNER },
  discount_distribution: {
    title: 'Distribution',
    axis: 'Discretionary discount',
    unit: 'count',
    shape: 'stacked',
    method: 'Deals by the discretionary discount of the whole quote. Dashed lines mark today’s approval thresholds.',
  },
  acceptance_by_discount: {
    title: 'Acceptance',
    axis: 'Discretionary discount',
    unit: 'count',
    shape: 'stacked',
    ratio: 'Acceptance rate',
    method: 'Approved deals by outcome. The rate is the accepted share of those that were accepted or have expired.',
  },
  waterfall_by_party: {
    ...WATERFALL,
    title: 'By party',
    method: 'From list to net, by who receives each discount. The customer’s includes volume tiers.',
  },
  waterfall_by_cause: {
    ...WATERFALL,
    title: 'Policy and discretion',
    method: 'From list to net: what volume tiers, promotions and channel rates grant, then what was given beyond them.',
  },
  promotion_cost: { ...PROMOTED, title: 'Cost by promotion', axis: 'Promotion' },
  promotion_cost_by_quarter: { ...PROMOTED, title: 'Cost by quarter', axis: 'Quarter issued' },
  approval_time_by_step: { ...WAITING, title: 'By step', axis: 'Approval group' },
  approval_time_by_approver: { ...WAITING, title: 'By approver', axis: 'Approver' },
  channel_by_quarter: { ...NET, title: 'By quarter', axis: 'Quarter issued' },
  channel_by_region: { ...NET, title: 'By region', axis: 'Region' },
  renewals_by_quarter: {
    title: 'Due and retained',
    axis: 'Quarter of the contract’s end',
    unit: 'usd',
    shape: 'grouped',
    ratio: 'Retention',
    method: 'Yearly recurring net of the contracts that end, beside that of their booked renewals.',
  },
  margin_by_quarter: { ...MARGIN, title: 'By quarter', axis: 'Quarter issued' },
  margin_by_channel: { ...MARGIN, title: 'By channel', axis: 'Channel' },
} satisfies Record<string, Chart>;
export type ChartId = keyof typeof CHARTS;

export interface Report {
  id: string;
  title: string;
  charts: readonly [ChartId, ...ChartId[]];
  needs?: Capability;
  /** Its rows are contracts, which have no channel or deal type, and are dated by their end. */
  isOfContracts?: boolean;
  /** Whether the screen asks only for open deals. A program gets every deal unless it sends that filter. */
  isOfOpenDeals?: boolean;
}

export const REPORTS: readonly [Report, ...Report[]] = [
  {
    id: 'pipeline',
    title: 'Pipeline',
    charts: [
      'pipeline_by_status',
      'pipeline_by_region',
      'pipeline_by_seller',
      'pipeline_by_product',
      'pipeline_by_partner',
    ],
    isOfOpenDeals: true,
  },
  { id: 'sales', title: 'Sales', charts: ['sales_by_seller', 'sales_by_product', 'sales_by_partner'] },
  { id: 'discounts', title: 'Discounts', charts: ['discount_distribution', 'acceptance_by_discount'] },
  { id: 'waterfall', title: 'Price waterfall', charts: ['waterfall_by_party', 'waterfall_by_cause'] },
  { id: 'promotions', title: 'Promotions', charts: ['promotion_cost', 'promotion_cost_by_quarter'] },
  { id: 'approvals', title: 'Approval time', charts: ['approval_time_by_step', 'approval_time_by_approver'] },
  { id: 'channels', title: 'Channel mix', charts: ['channel_by_quarter', 'channel_by_region'] },
  { id: 'renewals', title: 'Renewals', charts: ['renewals_by_quarter'], needs: 'work_renewals', isOfContracts: true },
  { id: 'margin', title: 'Margin', charts: ['margin_by_quarter', 'margin_by_channel'], needs: 'see_margin' },
];

export const UNIT_LABELS: Record<Chart['unit'], string> = { usd: 'USD', count: 'Deals', hours: 'Hours' };

export function reportOf(chart: ChartId): Report {
  return REPORTS.find(({ charts }) => charts.includes(chart)) ?? REPORTS[0];
}
