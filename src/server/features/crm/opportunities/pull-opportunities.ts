import { recurring } from '../../../foundation/jobs/job.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadMapping } from '../mapping/load-mapping.ts';
import { type Connection, isConnected, background, interactive } from '../salesforce/connection.ts';
import { withFreshDescriptions } from '../salesforce/describe.ts';
import { type Soql, soql } from '../salesforce/soql.ts';
import { mirrorOpportunities } from './mirror.ts';
import { readOpportunities } from './read-opportunities.ts';

const PULL_MINUTES = 60;

/** Mirrors the opportunities that meet the condition, and counts them. */
async function pull(connection: Connection, condition: Soql): Promise<number> {
  const { ctx } = connection;
  if (!isConnected(ctx.env)) return 0;
  const { mapping } = await loadMapping(ctx);
  return withFreshDescriptions(connection, async () => {
    let count = 0;
    for await (const page of readOpportunities(connection, mapping, condition)) {
      await mirrorOpportunities(ctx, page);
      count += page.length;
    }
    return count;
  });
}

export function pullOpportunity(ctx: Context, id: string): Promise<number> {
  return pull(interactive(ctx), soql`Id = ${id}`);
}

export function pullOpportunitiesWhere(ctx: Context, condition: Soql): Promise<number> {
  return pull(interactive(ctx), condition);
}

/**
 * Reads every open opportunity, because a change of team does not mark it as modified, and those that have just closed.
 */
export function pullCurrentOpportunities(ctx: Context): Promise<number> {
  const current = soql`(IsClosed = false OR LastModifiedDate = LAST_N_DAYS:7)`;
  return pull(background(ctx), current);
}

export const pullHourly = recurring(
  'pull-opportunities',
  PULL_MINUTES,
  async (ctx) => {
    await pullCurrentOpportunities(ctx);
  },
  'crm',
);
