import type { ColumnType, Generated, GeneratedAlways } from 'kysely';
import type { QuoteLine } from '../../core/quote/line.ts';
import type { PriceBasis } from '../../core/quote/price-basis.ts';
import type { ATTACHMENT_CATEGORY_LABELS } from '../../core/quote/record-operations.ts';
import type { FrozenSnapshot, Revision } from '../../core/quote/revisions/revision.ts';
import type { Shipment } from '../../core/quote/shipping.ts';
import type { QuoteStatus } from '../../core/quote/status.ts';
import type { Facts } from '../../core/reference/conditions/tree.ts';
import type { QuoteCost } from '../../core/reference/costs/quote-cost.ts';
import type { Amounts } from '../../core/reference/pricing/model/types.ts';
import type { PromotionCost } from '../../core/reference/promotions/promotion.ts';
import type { FieldValues, QuoteFields } from '../../core/reference/quote-fields/fields.ts';
import { type Json, type JsonText, type OptionalJson } from '../foundation/db/columns.ts';

type DefaultedJson<Value> = ColumnType<Value, JsonText<Value> | undefined, JsonText<Value>>;
type WithNulls<Row> = { [Key in keyof Row]-?: undefined extends Row[Key] ? NonNullable<Row[Key]> | null : Row[Key] };

export interface QuotesTables {
  quotes: {
    id: Generated<string>;
    number: Generated<string>;
    opportunity_id: string;
    owner_id: string;
    revision: Generated<number>;
    version: Generated<number>;
    status_id: Generated<QuoteStatus>;
    pre_archive_status_id: QuoteStatus | null;
    is_coterm: Generated<boolean>;
    is_primary: Generated<boolean>;
    is_locked: Generated<boolean>;
    proposal_id: string | null;
    option_number: number | null;
    /** The other option of its proposal whose acceptance archived it. */
    archived_for: string | null;
    released_revisions: Generated<number[]>;
    fields: Json<QuoteFields>;
    sources: DefaultedJson<Record<string, string>>;
    opportunity_fields: DefaultedJson<FieldValues>;
    basis: Json<PriceBasis>;
    shipments: DefaultedJson<Shipment[]>;
    name: GeneratedAlways<string>;
    quote_type: GeneratedAlways<QuoteFields['quote_type']>;
    deal_type: GeneratedAlways<QuoteFields['deal_type']>;
    sales_channel: GeneratedAlways<QuoteFields['sales_channel']>;
    currency_code: GeneratedAlways<string>;
    reseller_total: Generated<string>;
    net: Generated<string>;
    net_usd: string | null;
    /** These three are the present revision's frozen figures. A draft has none. */
    issued_discount_pct: string | null;
    issued_annual_value: string | null;
    issued_margin_pct: string | null;
    /** These three are what the present revision is compared with other deals by. */
    issued_family: string | null;
    issued_size: number | null;
    issued_region: string | null;
    erp_order_number: string | null;
    erp_rejection: string | null;
    valid_until: string | null;
    expires_at: string | null;
    purchase_order: string | null;
    accepted_at: string | null;
    created_at: string;
    updated_at: string;
  };
  quote_lines: WithNulls<QuoteLine> & { quote_id: string };
  quote_revisions: Amounts & {
    id: Generated<string>;
    quote_id: string;
    revision: number;
    kind: Revision['kind'];
    snapshot: Json<FrozenSnapshot>;
    facts: Json<Facts>;
    costs: OptionalJson<QuoteCost>;
    currency_code: string;
    usd_rate: string;
    net_usd: string;
    discretionary_pct: string;
    sku_nets: DefaultedJson<Record<string, string>>;
    /** The part of each amount that is the credits of a change. */
    credit: OptionalJson<Amounts>;
    promotion_costs: DefaultedJson<PromotionCost[]>;
    cost: string | null;
    margin_pct: string | null;
    submitted_by: string;
    submitted_at: string;
    approved_at: string | null;
    valid_until: string | null;
  };
  /** A revision's explained lines, in order, a few hundred to a row. `lines` is gzipped JSON. */
  explained_lines: { quote_id: string; revision: number; position: number; line_ids: string[]; lines: Uint8Array };
  quote_editors: { quote_id: string; user_id: string };
  quote_viewers: { quote_id: string; user_id: string };
  quote_comments: {
    id: string;
    position: Generated<number>;
    quote_id: string;
    author_id: string;
    text: string;
    is_internal: boolean;
    created_at: string;
  };
  quote_attachments: {
    file_id: string;
    quote_id: string;
    category: keyof typeof ATTACHMENT_CATEGORY_LABELS;
    is_internal: boolean;
    uploaded_by: string;
  };
}
