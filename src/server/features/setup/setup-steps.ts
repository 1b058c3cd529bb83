import { sql } from 'kysely';
import type { SetupStep } from '../../../core/features/setup/operations.ts';
import { countOf, formatCount, listOf } from '../../../core/foundation/text/words.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLibrary } from '../../reference/clause-library/library.ts';
import { loadActiveEntities, loadMapping } from '../crm/mapping/load-mapping.ts';
import { isConnected } from '../crm/salesforce/connection.ts';
import { catalogSteps } from './catalog-steps.ts';
import { approversStep, colleaguesStep } from './people-steps.ts';

// A step is done when a real quote would pass it today, not when its table has a row.

function counted(title: string, count: number, toDo: string, link: string | null): SetupStep {
  return { title, is_done: count > 0, detail: count > 0 ? `${formatCount(count)} so far.` : toDo, link };
}

async function countRows({ db }: Context, table: keyof Database, where = sql`true`): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) from ${sql.table(table)} where ${where}`.execute(db);
  return rows[0]?.count ?? 0;
}

async function entitiesStep(ctx: Context): Promise<SetupStep> {
  const entities = await loadActiveEntities(ctx);
  const regions = (await loadMapping(ctx)).mapping.value_maps.entity;
  const unserved = regions.filter(({ to }) => entities.every(({ id }) => id !== to));
  const is_done = unserved.length < regions.length;
  const asked = `In ${listOf(unserved.map(({ from }) => from))}, sellers are asked which one signs.`;
  const codes = listOf([...new Set(regions.map(({ to }) => to))], 'or');
  const toDo =
    entities.length === 0
      ? 'Add each company of yours that signs contracts.'
      : 'The Salesforce mapping gives no region the code of an active entity.';
  return {
    title: 'Contracting entities',
    is_done,
    detail: is_done
      ? `${formatCount(entities.length)} so far. ${unserved.length > 0 ? asked : 'Every mapped region has one.'}`
      : `${toDo} ${codes ? `Use the code ${codes}, or change` : 'Add the regions to'} the mapping.`,
    link: '/admin/config-admin?tab=entities',
  };
}

/** A reseller whose type the programme lacks gets no discount. A company with only direct deals needs no programme. */
async function partnersStep({ db }: Context, opportunities: number): Promise<SetupStep> {
  const known = (await db.selectFrom('partner_tiers').select('partner_type').execute()).map(
    (tier) => tier.partner_type,
  );
  const resold = await db
    .selectFrom('opportunities')
    .select(sql<string | null>`upper(fields ->> 'partner_type')`.as('type'))
    .distinct()
    .where('partner_account_id', 'is not', null)
    .execute();
  const lacking = resold.flatMap(({ type }) => (type && !known.includes(type) ? [type] : [])).sort();
  const step = { title: 'Partner programme', link: '/policy/manage-partner-exception/all/ref' };
  if (lacking.length > 0) {
    const detail = `Resellers of the type ${listOf(lacking, 'or')} get no discount until the programme has that type.`;
    return { ...step, is_done: false, detail };
  }
  if (known.length > 0) return { ...step, is_done: true, detail: `${countOf(known.length, 'partner type')} so far.` };
  return opportunities > 0 && resold.length === 0
    ? { ...step, is_done: true, detail: 'No opportunity has a reseller, so none is needed yet.' }
    : { ...step, is_done: false, detail: 'If you sell through partners, enter the discounts of each partner type.' };
}

/** In the order in which they are best done. */
export async function setupSteps(ctx: Context): Promise<SetupStep[]> {
  const { prices, rates, costs } = await catalogSteps(ctx);
  const clauses = (await loadLibrary(ctx)).filter(({ usage }) => usage === 'BY_RULE');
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
    await entitiesStep(ctx),
    prices,
    rates,
    await colleaguesStep(ctx),
    costs,
    await approversStep(ctx),
    await partnersStep(ctx, opportunities),
    counted(
      'Terms and conditions',
      clauses.length,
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
      await countRows(ctx, 'quotes', sql`quote_type <> 'LEGACY'`),
      'Have a seller open an opportunity in Salesforce and choose New quote.',
      null,
    ),
  ];
}
