import { sql } from 'kysely';
import type { SetupStep } from '../../../core/features/setup/operations.ts';
import { countOf, formatCount, listOf } from '../../../core/foundation/text/words.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadPublishedPolicy } from '../approvals/policy/published-policy.ts';
import { isConnected } from '../crm/salesforce/connection.ts';

async function countRows({ db }: Context, table: keyof Database): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) from ${sql.table(table)}`.execute(db);
  return rows[0]?.count ?? 0;
}

function counted(title: string, count: number, toDo: string, link: string | null): SetupStep {
  return { title, is_done: count > 0, detail: count > 0 ? `${formatCount(count)} so far.` : toDo, link };
}

async function exchangeRatesStep({ db }: Context, hasPrices: boolean): Promise<SetupStep> {
  const lacking = await db
    .selectFrom('product_prices')
    .select('currency_code')
    .distinct()
    .where('currency_code', '<>', 'USD')
    .where('currency_code', 'not in', db.selectFrom('exchange_rates').select('currency_code'))
    .execute();
  return {
    title: 'Exchange rates',
    is_done: hasPrices && lacking.length === 0,
    detail:
      lacking.length > 0
        ? `A quote in ${listOf(
            lacking.map(({ currency_code }) => currency_code),
            'or',
          )} cannot be submitted until it has a rate.`
        : 'Every currency in the catalog but USD needs a rate.',
    link: '/finance/exchange-rates/ref',
  };
}

async function approversStep(ctx: Context): Promise<SetupStep> {
  const { policy } = await loadPublishedPolicy(ctx);
  const held = await ctx.db
    .selectFrom('user_roles')
    .innerJoin('users', 'users.id', 'user_id')
    .select('role')
    .distinct()
    .where('is_disabled', '=', false)
    .execute();
  const empty = policy.groups.filter(
    ({ user_ids, roles }) => user_ids.length === 0 && !held.some(({ role }) => roles.includes(role)),
  );
  return {
    title: 'Approval rules',
    is_done: empty.length === 0,
    detail:
      empty.length === 0
        ? `${countOf(policy.rules.length, 'rule')} in force, and every group has someone in it.`
        : `${countOf(policy.rules.length, 'rule')} in force. Nobody is in ${listOf(
            empty.map(({ name }) => name),
            'or',
          )} yet: give someone the role, or change the rules.`,
    link: '/policy/manage-approval-admin/all/ref',
  };
}

/** In the order in which they are best done. */
export async function setupSteps(ctx: Context): Promise<SetupStep[]> {
  const prices = await countRows(ctx, 'product_prices');
  const opportunities = await countRows(ctx, 'opportunities');
  return [
    {
      title: 'Mail',
      is_done: ctx.env.SMTP_URL !== undefined,
      detail: ctx.env.SMTP_URL
        ? `Mail is sent from ${ctx.env.MAIL_FROM}.`
        : 'Set SMTP_URL and MAIL_FROM on the server, so that invitations and approval requests go out.',
      link: null,
    },
    counted(
      'Contracting entities',
      await countRows(ctx, 'contracting_entities'),
      'Add each company of yours that signs contracts.',
      '/admin/config-admin?tab=entities',
    ),
    counted('Catalog prices', prices, 'Import a price list. It creates the products too.', '/commcat/skupricing/ref'),
    await exchangeRatesStep(ctx, prices > 0),
    counted(
      'Colleagues',
      (await countRows(ctx, 'users')) - 1,
      'Invite your sellers, approvers and deal desk.',
      '/admin/users/ref',
    ),
    counted(
      'Costs',
      await countRows(ctx, 'unit_costs'),
      'Have deal desk enter them. Without its costs a quote has an unknown margin, and goes to finance.',
      null,
    ),
    await approversStep(ctx),
    counted(
      'Terms and conditions',
      await countRows(ctx, 'clauses'),
      'Write the standard clauses that documents print.',
      '/policy/terms-condition',
    ),
    {
      title: 'Salesforce',
      is_done: isConnected(ctx.env) && opportunities > 0,
      detail: !isConnected(ctx.env)
        ? 'Install the package in your org, and set the SALESFORCE_ settings and CANVAS_CONSUMER_SECRET on the server.'
        : opportunities > 0
          ? `Connected, with ${countOf(opportunities, 'opportunity', 'opportunities')} read.`
          : 'Test the connection, check the mappings, and preview an opportunity.',
      link: '/admin/sfdc',
    },
    counted(
      'Quotes',
      await countRows(ctx, 'quotes'),
      'Have a seller open an opportunity in Salesforce and choose New quote.',
      null,
    ),
  ];
}
