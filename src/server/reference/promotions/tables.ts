import type { Generated } from 'kysely';
import type { ConditionGroup } from '../../../core/reference/conditions/tree.ts';
import type { PromotionFields } from '../../../core/reference/promotions/operations.ts';
import type { Json } from '../../foundation/db/columns.ts';

export interface PromotionsTables {
  promotions: Omit<PromotionFields, 'condition'> & {
    id: Generated<string>;
    condition: Json<ConditionGroup>;
    version: Generated<number>;
  };
}
