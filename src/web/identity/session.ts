import { proxy, ref, useSnapshot } from 'valtio';
import { hasCode } from '../../core/api/errors.ts';
import { type Capability, can } from '../../core/identity/capabilities.ts';
import type { MenuItem } from '../../core/identity/menus.ts';
import { introspect } from '../../core/identity/session-operations.ts';
import type { Actor } from '../../core/identity/user.ts';
import { type AppSettings, settingsFrom } from '../../core/settings/app-settings.ts';
import { call } from '../api/client.ts';
import { connection } from '../api/connection.ts';

export interface Session {
  user: Actor;
  menus: MenuItem[];
  settings: AppSettings;
}

export const sessionStore = proxy<{ current: ReturnType<typeof ref<Session>> | null }>({ current: null });

export async function loadSession(): Promise<void> {
  try {
    const { user, menus, app_settings } = await call(introspect, {});
    sessionStore.current = ref({ user, menus, settings: settingsFrom(app_settings) });
  } catch (error) {
    if (!hasCode(error, 'SESSION_EXPIRED')) throw error;
    sessionStore.current = null;
  }
  connection.session_expired = false;
}

/** For screens in the main layout, which always has a signed-in user. */
export function useSession(): Session {
  const { current } = useSnapshot(sessionStore);
  if (!current) throw new Error('This screen needs a signed-in user.');
  return current;
}

/** Only for hiding what the server would refuse. */
export function useCan(capability: Capability): boolean {
  return can(useSession().user, capability);
}
