import { Button } from '@fluentui/react-components';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import useSWR from 'swr';
import { useSnapshot } from 'valtio';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { deployment, pageMeta } from '../../foundation/host/deployment.ts';
import { unsavedWork } from '../../foundation/host/unsaved-work.ts';

const CHECK_EVERY_MS = 5 * 60_000;

async function isNewerBuildServed(url: string): Promise<boolean> {
  const { built_at } = (await (await fetch(url, { cache: 'no-store' })).json()) as { built_at: number };
  return built_at > Number(pageMeta('built-at'));
}

async function reloadAfresh(): Promise<void> {
  try {
    await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  } catch {
    // Without the Cache API there is nothing to clear.
  }
  location.reload();
}

/** Reloads only on arriving at another screen with everything saved, when nothing typed can be lost. */
export function NewBuildNotice(): ReactNode {
  const url = deployment.name === 'local' ? null : '/meta.json';
  const { data: isOutdated } = useSWR(url, isNewerBuildServed, { refreshInterval: CHECK_EVERY_MS });
  const isSaving = useSnapshot(unsavedWork).count > 0;
  const { pathname } = useLocation();
  const lastPath = useRef(pathname);
  // An editor stops reporting unsaved work as it unmounts, so this remembers the state at the time that it was left.
  const wasSaving = useRef(isSaving);

  useEffect(() => {
    if (isOutdated && pathname !== lastPath.current && !wasSaving.current && !isSaving) void reloadAfresh();
    lastPath.current = pathname;
    wasSaving.current = isSaving;
  }, [isOutdated, isSaving, pathname]);

  if (!isOutdated) return null;
  const reload = (
    <Button size="small" disabledFocusable={isSaving} onClick={() => void reloadAfresh()}>
      Reload now
    </Button>
  );
  return (
    <Banner intent="info" title="A new version is ready." actions={reload}>
      It loads when you open another screen, once your work is saved.
    </Banner>
  );
}
