import { proxy, ref, useSnapshot } from 'valtio';
import { hasCode } from '../../../core/foundation/api/errors.ts';
import { type Capability, can } from '../../../core/reference/identity/capabilities.ts';
import type { MenuItem } from '../../../core/reference/identity/menus.ts';
import type { SessionUser } from '../../../core/reference/identity/user.ts';
import { introspect, logout } from '../../../core/reference/session/operations.ts';
import { type AppSettings, settingsFrom } from '../../../core/reference/settings/app-settings.ts';
import { callOnce } from '../api/client.ts';
import { connectAs, connection } from '../api/connection.ts';
import { clearStorage, writeStored } from '../host/storage.ts';
import { leaveFor } from '../host/unsaved-work.ts';

export interface Session {
  user: SessionUser;
  menus: MenuItem[];
  settings: AppSettings;
  accessVersion: string;
}

export const sessionStore = proxy<{ current: ReturnType<typeof ref<Session>> | null }>({ current: null });

/**
 * Loads the user, the menus and the settings. If the session has ended, an open screen stays in place until the user
 * signs in again.
 */
export async function loadSession(): Promise<void> {
  try {
    const { user, menus, app_settings, access_version } = await callOnce(introspect, {});
    sessionStore.current = ref({ user, menus, settings: settingsFrom(app_settings), accessVersion: access_version });
    writeStored('sessionStorage', 'roles', JSON.stringify(user.roles));
    writeStored('sessionStorage', 'menus', JSON.stringify(menus));
    writeStored('localStorage', 'user-logged-out', null);
    connectAs(user.id);
  } catch (error) {
    if (!hasCode(error, 'SESSION_EXPIRED')) throw error;
    connection.session_expired = sessionStore.current !== null;
  }
}

export async function signOut(): Promise<void> {
  await callOnce(logout, {});
  connectAs(null);
  clearStorage();
  writeStored('localStorage', 'user-logged-out', 'YES');
  leaveFor('/login');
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
