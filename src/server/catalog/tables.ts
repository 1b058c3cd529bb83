import type { Generated } from 'kysely';
import type { DeliveryType } from '../../core/catalog/product.ts';
import type { ProductRule } from '../../core/catalog/product-rule.ts';
import type { ConditionGroup } from '../../core/conditions/tree.ts';
import type { Calendar, Tiers } from '../../core/pricing/types.ts';
import type { Json, OptionalJson } from '../db/columns.ts';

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
    created_at: string;
    withdrawn_at: string | null;
  };
  product_rules: Omit<ProductRule, 'id' | 'condition' | 'version'> & {
    id: Generated<string>;
    condition: Json<ConditionGroup>;
    version: Generated<number>;
  };
}
