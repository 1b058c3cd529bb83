import type { ColumnType, Generated } from 'kysely';
import type { Attempt, Delivery, WebhookFields } from '../../../core/features/webhooks/operations.ts';
import type { JsonText } from '../../foundation/db/columns.ts';

export interface WebhooksTables {
  /** The secret is sealed. */
  webhooks: WebhookFields & { id: Generated<string>; secret: string; version: Generated<number> };
  webhook_deliveries: {
    id: Generated<string>;
    position: Generated<number>;
    webhook_id: string;
    type: Delivery['type'];
    quote_number: string | null;
    /** Text, so that every attempt sends the same bytes. */
    body: string;
    status: Generated<Delivery['status']>;
    attempts: ColumnType<Attempt[], undefined, JsonText<Attempt[]>>;
    created_at: string;
  };
}
