import * as z from 'zod';
import { getAppSettings, saveAppSettings } from '../../../../core/reference/settings/operations.ts';
import type { ReferenceRow } from '../../../../core/reference/settings/reference-table.ts';
import { cellText } from '../../../../core/reference/settings/reference-text.ts';
import { SETTING_COLUMNS } from '../../../../core/reference/settings/setting-columns.ts';
import { loadAppSettings } from '../../../reference/settings/load-app-settings.ts';
import type { Area } from './area.ts';
import { perform } from './perform.ts';

const COLUMNS = Object.entries(SETTING_COLUMNS);

/** A setting that the file does not name stays as it is, so an earlier release's file can still be applied. */
export const settingsArea: Area<ReferenceRow> = {
  name: 'settings',
  label: 'Application settings',
  needs: 'manage_settings',
  schema: z.strictObject(Object.fromEntries(COLUMNS.map(([name, { schema }]) => [name, schema.optional()]))),
  load: loadAppSettings,
  parts: (settings) =>
    COLUMNS.filter(([name]) => name in settings).map(([name, column]) => ({
      name: `Setting "${column.label}"`,
      value: settings[name],
      words: cellText(column, settings[name]) || 'none',
      isKept: true,
    })),
  async apply(ctx, settings) {
    const { version } = await perform(ctx, getAppSettings, {});
    await perform(ctx, saveAppSettings, { ...settings, version });
  },
};
