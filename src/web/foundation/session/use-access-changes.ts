import { useEffect } from 'react';
import { useSnapshot } from 'valtio';
import {
  getIsDisabled,
  getIsReloadRequired,
  resetUserReload,
} from '../../../core/reference/session/poll-operations.ts';
import { call } from '../api/client.ts';
import { connection } from '../api/connection.ts';
import { refresh, useQuery } from '../api/use-query.ts';
import { notifyError } from '../host/notices.ts';
import { unsavedWork } from '../host/unsaved-work.ts';
import { loadSession, useSession } from './session.ts';
import { POLLING } from './use-counts.ts';

async function takeInChanges(): Promise<void> {
  await call(resetUserReload, {});
  await loadSession();
  await refresh();
}

/**
 * Picks up new roles and settings without reloading the page. It waits for any save, since the user may lose access to
 * the screen.
 */
export function useAccessChanges(): void {
  const { data } = useQuery(getIsReloadRequired, { access_version: useSession().accessVersion }, POLLING);
  const unsaved = useSnapshot(unsavedWork);
  // The count is read only when it matters, or every edit and every save would redraw the shell.
  const isDue = data?.reload_required && unsaved.count === 0;
  useEffect(() => {
    if (isDue) takeInChanges().catch(notifyError);
  }, [isDue]);
}

export function useIsDisabled(): boolean {
  const { data, mutate } = useQuery(getIsDisabled, {}, POLLING);
  const { session_expired } = useSnapshot(connection);
  useEffect(() => {
    if (session_expired) void mutate();
  }, [session_expired, mutate]);
  return data?.is_disabled ?? false;
}
