import type { Generated } from 'kysely';
import type { PriceChange, PriceListPreview, PriceListStatus } from '../../../core/features/price-lists/price-list.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import type { ProductRule } from '../../../core/reference/catalog/product-rule.ts';
import type { DeliveryType, SoldAs } from '../../../core/reference/catalog/product.ts';
import type { ConditionGroup } from '../../../core/reference/conditions/tree.ts';
import type { Calendar, Tiers } from '../../../core/reference/pricing/model/types.ts';
import type { Json, OptionalJson } from '../../foundation/db/columns.ts';

export interface CatalogTables {
  product_portfolios: { name: string };
  product_families: { name: string; portfolio: string };
  products: {
    sku: string;
    name: string;
    description: Generated<string>;
    family: string;
    delivery_type: DeliveryType;
    calendar: Calendar;
    entitlement: Generated<string>;
    go_to_market: Generated<string>;
    discountable: Generated<boolean>;
    is_free: Generated<boolean>;
    percent_of_parent: Generated<boolean>;
    support_sku: string | null;
    sold_as: Generated<SoldAs>;
    is_retired: Generated<boolean>;
    replacement_sku: string | null;
    version: Generated<number>;
  };
  product_prices: {
    id: Generated<number>;
    sku: string;
    currency_code: string;
    effective_from: string;
    list_price: string;
    tiers: OptionalJson<Tiers>;
    price_list_id: string | null;
    created_by_name: string | null;
    created_at: string;
    withdrawn_at: string | null;
  };
  /** A view. Read prices from it, and write them to `product_prices`. */
  published_prices: Omit<CatalogTables['product_prices'], 'price_list_id' | 'withdrawn_at'> & {
    price_list_name: string | null;
    is_withdrawn: boolean;
  };
  catalog_state: { revision: number };
  price_lists: {
    id: Generated<string>;
    name: string;
    file_id: string;
    status: PriceListStatus;
    version: Generated<number>;
    choices: Json<TableChoices>;
    start_date: string | null;
    job_id: number | null;
    preview: OptionalJson<PriceListPreview>;
    checked_revision: number | null;
    checked_on: string | null;
    created_by_name: string;
    created_at: string;
    applied_at: string | null;
    withdrawn_on: string | null;
  };
  price_list_changes: Pick<PriceChange, 'sku' | 'currency_code'> & {
    /** A repeated price is stored with the list, but is not shown as a change. */
    kind: PriceChange['kind'] | 'REPEATED';
    price_list_id: string;
    position: number;
    is_flagged: boolean;
    change: Json<PriceChange>;
  };
  product_matches: {
    id: Generated<string>;
    key: string;
    written: string;
    sku: string;
    version: Generated<number>;
    confirmed_by_name: string;
    confirmed_at: string;
  };
  product_rules: Omit<ProductRule, 'id' | 'condition' | 'version'> & {
    id: Generated<string>;
    condition: Json<ConditionGroup>;
    version: Generated<number>;
  };
}
