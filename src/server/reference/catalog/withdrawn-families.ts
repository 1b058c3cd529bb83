import { HEALTHCARE_FAMILY } from '../../../core/reference/catalog/product.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../settings/load-app-settings.ts';

/** The families that a setting has taken off sale. */
export async function withdrawnFamilies(ctx: Context): Promise<string[]> {
  return (await loadAppSettings(ctx)).remove_ela_healthcare ? [HEALTHCARE_FAMILY] : [];
}
