import { type AppSettings, settingsFrom } from '../../../core/reference/settings/app-settings.ts';
import type { Context } from '../../foundation/platform/context.ts';

export async function loadAppSettings(ctx: Context): Promise<AppSettings> {
  return settingsFrom(await ctx.db.selectFrom('app_settings').selectAll().execute());
}
