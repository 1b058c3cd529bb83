import { Button } from '@fluentui/react-components';
import { FullScreenMaximizeRegular } from '@fluentui/react-icons/svg/full-screen-maximize';
import { FullScreenMinimizeRegular } from '@fluentui/react-icons/svg/full-screen-minimize';
import { lazy, type ReactNode, Suspense, useSyncExternalStore } from 'react';
import { createPath, useLocation, useNavigate } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { refresh } from '../../src/web/foundation/api/use-query.ts';
import { notifyError } from '../../src/web/foundation/host/notices.ts';
import { unsavedWork } from '../../src/web/foundation/host/unsaved-work.ts';
import { ownTab, showOwnTab, workInOwnTab } from './own-tab.ts';

const Modal = lazy(async () => ({
  default: (await import('../../src/web/foundation/controls/overlays/dialogs.tsx')).Modal,
}));

function onFullScreenChange(notify: () => void): () => void {
  document.addEventListener('fullscreenchange', notify);
  return () => document.removeEventListener('fullscreenchange', notify);
}

export function ExitFullScreenButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button appearance="subtle" icon={<FullScreenMinimizeRegular />} onClick={onClick}>
      Exit full screen
    </Button>
  );
}

/** Fills the screen where the page around the frame allows it. Elsewhere the work moves to a tab of its own, and back. */
export function FullScreenButton(): ReactNode {
  const place = createPath(useLocation());
  const navigate = useNavigate();
  const { isOpen } = useSnapshot(ownTab);
  const isFullScreen = useSyncExternalStore(onFullScreenChange, () => document.fullscreenElement !== null);

  async function enter(): Promise<void> {
    if (document.fullscreenEnabled) return document.documentElement.requestFullscreen();
    const lastPlace = await workInOwnTab(place);
    await refresh();
    if (lastPlace !== place && unsavedWork.count === 0) await navigate(lastPlace);
  }

  if (isFullScreen) return <ExitFullScreenButton onClick={() => void document.exitFullscreen()} />;
  return (
    <>
      <Button appearance="subtle" icon={<FullScreenMaximizeRegular />} onClick={() => void enter().catch(notifyError)}>
        Full screen
      </Button>
      {isOpen && (
        <Suspense>
          <Modal
            title="Headroom is open in another tab"
            onClose={() => {}}
            actions={
              <Button appearance="primary" onClick={showOwnTab}>
                Go to that tab
              </Button>
            }
          >
            When you close that tab, you carry on here from the same place.
          </Modal>
        </Suspense>
      )}
    </>
  );
}
