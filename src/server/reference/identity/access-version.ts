import type { Actor } from '../../../core/reference/identity/user.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';
import { loadAppSettings } from '../settings/load-app-settings.ts';

/** Changes whenever the user's roles or the settings do, including when a delegation begins at midnight. */
export async function accessVersion(ctx: Context, actor: Actor): Promise<string> {
  return sha256(JSON.stringify([actor, await loadAppSettings(ctx)])).slice(0, 16);
}
