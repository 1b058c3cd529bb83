import { getCrmConnection, testCrmConnection } from '../../../../core/features/crm/admin-operations.ts';
import { addDays } from '../../../../core/foundation/time/dates.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { today } from '../../../foundation/platform/context.ts';
import { interactive } from '../salesforce/connection.ts';
import { diagnose } from './diagnose.ts';

const USAGE_DAYS = 30;

const getCrmConnectionHandler = implement(getCrmConnection, async (ctx) => ({
  my_domain: ctx.env.SALESFORCE_URL ?? null,
  org_id: ctx.env.SALESFORCE_ORG_ID ?? null,
  canvas_url: `${ctx.env.PUBLIC_URL}/canvas`,
  embed_origins: ctx.env.EMBED_ORIGINS,
  has_client_credentials: Boolean(ctx.env.SALESFORCE_CLIENT_ID && ctx.env.SALESFORCE_CLIENT_SECRET),
  has_consumer_secret: Boolean(ctx.env.CANVAS_CONSUMER_SECRET),
  usage: await ctx.db
    .selectFrom('crm_api_usage')
    .selectAll()
    .where('day', '>', addDays(today(ctx), -USAGE_DAYS))
    .orderBy('day', 'desc')
    .execute(),
}));

export const connectionHandlers = [
  getCrmConnectionHandler,
  implement(testCrmConnection, (ctx) => diagnose(interactive(ctx))),
];
