import {
  findCrmOpportunities,
  getCrmMapping,
  listCrmFields,
  outlineCrmOrg,
  previewCrmMapping,
  proposeCrmMapping,
  saveCrmMapping,
} from '../../../../core/features/crm/admin-operations.ts';
import { mappingSaved } from '../../../../core/features/crm/events.ts';
import type { MappedOpportunity } from '../../../../core/features/crm/map-opportunity.ts';
import { describeChanges } from '../../../../core/features/crm/mapping-changes.ts';
import { completeMapping, type GivenMapping, type Mapping } from '../../../../core/features/crm/mapping.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { type AppError, notFound, changedSinceLoaded } from '../../../../core/foundation/api/errors.ts';
import { record } from '../../../foundation/audit/record.ts';
import { json } from '../../../foundation/db/columns.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { enqueue } from '../../../foundation/jobs/job.ts';
import { type Context, inTransaction } from '../../../foundation/platform/context.ts';
import { loadMapping } from '../mapping/load-mapping.ts';
import { pullHourly } from '../opportunities/pull-opportunities.ts';
import { readOpportunity } from '../opportunities/read-opportunities.ts';
import { interactive } from '../salesforce/connection.ts';
import { forgetDescriptions, withFreshDescriptions } from '../salesforce/describe.ts';
import { query } from '../salesforce/query.ts';
import { anywhere, soql } from '../salesforce/soql.ts';
import { checkMapping, loadTargets } from './check-mapping.ts';
import { outlineOrg, proposeForOrg } from './describe-org.ts';
import { listFields } from './list-fields.ts';

const stale = (): AppError => changedSinceLoaded('The mapping');

const getHandler = implement(getCrmMapping, async (ctx) => ({
  ...(await loadMapping(ctx)),
  ...(await loadTargets(ctx)),
}));

const listFieldsHandler = implement(listCrmFields, (ctx) => {
  // An admin who has just added a field expects to find it.
  forgetDescriptions(interactive(ctx));
  return listFields(interactive(ctx));
});

const outlineHandler = implement(outlineCrmOrg, (ctx) => {
  forgetDescriptions(interactive(ctx));
  return outlineOrg(interactive(ctx));
});

const proposeHandler = implement(proposeCrmMapping, (ctx) => proposeForOrg(interactive(ctx)));

/** Stores a mapping in place of the one that was loaded, without asking Salesforce about it. */
export function storeMapping(
  ctx: Context,
  { version, mapping: before }: { version: number; mapping: Mapping },
  mapping: Mapping,
): Promise<{ version: number }> {
  return inTransaction(ctx, async (ctx) => {
    const row = { version: version + 1, mapping: json(mapping) };
    const saved = await ctx.db
      .insertInto('crm_mapping')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('is_only_row').doUpdateSet(row).where('crm_mapping.version', '=', version),
      )
      .returning('version')
      .executeTakeFirstOrThrow(stale);
    await record(ctx, mappingSaved, 'mapping', { changes: describeChanges(before, mapping) });
    await enqueue(ctx, pullHourly.type, null, { orderKey: pullHourly.type.kind });
    return saved;
  });
}

export async function saveMapping(ctx: Context, version: number, given: GivenMapping): Promise<{ version: number }> {
  const before = await loadMapping(ctx);
  if (before.version !== version) throw stale();
  const mapping = completeMapping(given, before.mapping);
  if (describeChanges(before.mapping, mapping).length === 0) return { version };
  await checkMapping(ctx, before.mapping, mapping);
  return storeMapping(ctx, before, mapping);
}

const saveHandler = implement(saveCrmMapping, (ctx, { version, mapping }) => saveMapping(ctx, version, mapping));

const findHandler = implement(findCrmOpportunities, async (ctx, { text }) => {
  const id = text.startsWith('006') && toLongId(text);
  const matching = id ? soql`Id = ${id}` : soql`Name LIKE ${anywhere(text)}`;
  const rows = await query<{ Id: string; Name: string }>(
    interactive(ctx),
    soql`SELECT Id, Name FROM Opportunity WHERE ${matching} ORDER BY LastModifiedDate DESC LIMIT 25`,
  );
  return rows.map(({ Id, Name }) => ({ value: Id, label: Name }));
});

const previewHandler = implement(previewCrmMapping, async (ctx, { opportunity_id, mapping }) => {
  const connection = interactive(ctx);
  async function mapWith(chosen: Mapping): Promise<MappedOpportunity> {
    const mapped = await readOpportunity(connection, chosen, soql`Id = ${opportunity_id}`);
    if (mapped) return mapped;
    throw notFound('opportunity');
  }
  const saved = await loadMapping(ctx);
  return withFreshDescriptions(connection, async () => ({
    given: await mapWith(completeMapping(mapping, saved.mapping)),
    saved: await mapWith(saved.mapping),
  }));
});

export const mappingHandlers = [
  getHandler,
  listFieldsHandler,
  outlineHandler,
  proposeHandler,
  saveHandler,
  findHandler,
  previewHandler,
];
