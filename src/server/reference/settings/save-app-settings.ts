import { sql } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { type AppSettings, settingsFrom } from '../../../core/reference/settings/app-settings.ts';
import { settingsChanged } from '../../../core/reference/settings/events.ts';
import { getAppSettings, saveAppSettings } from '../../../core/reference/settings/operations.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import { describeChanges } from '../../../core/reference/settings/reference-text.ts';
import { SETTING_COLUMNS } from '../../../core/reference/settings/setting-columns.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';

/** Each setting counts its own changes, so their sum moves whenever any of them does. */
async function loadVersioned(ctx: Context): Promise<AppSettings & { version: number }> {
  const rows = await ctx.db.selectFrom('app_settings').selectAll().execute();
  return { ...settingsFrom(rows), version: rows.reduce((sum, { version }) => sum + version, 0) };
}

export const getAppSettingsHandler = implement(getAppSettings, loadVersioned);

export const saveAppSettingsHandler = implement(saveAppSettings, (ctx, { version, ...given }) =>
  inTransaction(ctx, async (ctx) => {
    // A setting that still has its default has no row to lock.
    await sql`lock table app_settings in exclusive mode`.execute(ctx.db);
    const before: ReferenceRow = await loadVersioned(ctx);
    if (before.version !== version) {
      throw new AppError(
        'STALE',
        'Someone has changed the settings since you loaded them. Look at them again, then retry.',
      );
    }
    const changed = Object.entries<unknown>(given).filter(([name, value]) => value !== before[name]);
    if (changed.length === 0) return null;
    await ctx.db
      .insertInto('app_settings')
      .values(changed.map(([name, value]) => ({ name, value: json(value) })))
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet((eb) => ({ value: sql`excluded.value`, version: eb('app_settings.version', '+', 1) })),
      )
      .execute();
    await record(ctx, settingsChanged, 'all', {
      changes: describeChanges(SETTING_COLUMNS, before, { ...before, ...given }),
    });
    return null;
  }),
);
