import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadMapping } from '../mapping/load-mapping.ts';
import { callApi, type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { stagesOf } from '../salesforce/stages.ts';
import type { Milestone } from '../tables.ts';
import { readTarget } from './read-target.ts';

// A stage is set once for each acceptance or booking, so that a later sync does not undo what people do in Salesforce.

/** Notes that the next sync should set the stage, if one is chosen. Null withdraws a stage that is not yet set. */
export async function noteMilestone(ctx: Context, opportunity_id: string, milestone: Milestone | null): Promise<void> {
  const { db } = ctx;
  if (milestone === null) {
    await db.deleteFrom('crm_due_stages').where('opportunity_id', '=', opportunity_id).execute();
  } else if ((await loadMapping(ctx)).mapping[`${milestone}_stage`]) {
    await db
      .insertInto('crm_due_stages')
      .values({ opportunity_id, milestone })
      .onConflict((conflict) => conflict.column('opportunity_id').doUpdateSet({ milestone }))
      .execute();
  }
}

async function setStage(connection: Connection, id: string, StageName: string, milestone: Milestone): Promise<void> {
  const target = await readTarget(connection, id);
  // An acceptance must not reopen a deal that is already won.
  if (target.StageName === StageName || (target.IsWon && milestone === 'accepted')) return;
  if (!(await stagesOf(connection, target.RecordTypeId)).some(({ value }) => value === StageName)) {
    throw new AppError('REFUSED', `This opportunity’s record type has no stage “${StageName}”.`);
  }
  await callApi(connection, 'PATCH', `${DATA_PATH}/sobjects/Opportunity/${id}`, { StageName });
}

/** Sets the stage that is due, if any. One that Salesforce refuses stays due. */
export async function setDueStage(connection: Connection, mapping: Mapping, opportunityId: string): Promise<void> {
  const { db } = connection.ctx;
  const due = await db
    .selectFrom('crm_due_stages')
    .select('milestone')
    .where('opportunity_id', '=', opportunityId)
    .executeTakeFirst();
  if (!due) return;
  const stage = mapping[`${due.milestone}_stage`];
  if (stage) await setStage(connection, opportunityId, stage, due.milestone);
  await db
    .deleteFrom('crm_due_stages')
    .where('opportunity_id', '=', opportunityId)
    .where('milestone', '=', due.milestone)
    .execute();
}
