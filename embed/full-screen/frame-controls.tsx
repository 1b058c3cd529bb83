import type { ComponentType } from 'react';
import { useRecordRefresh } from '../../src/web/features/crm/use-record-refresh.ts';
import { FullScreenButton } from './full-screen-button.tsx';
import { answerOwnTab } from './own-tab.ts';

/** What every frame adds to its row of navigation, which stays mounted while the screens change. */
export function createFrameControls(): ComponentType {
  answerOwnTab();
  return function FrameControls() {
    useRecordRefresh();
    return <FullScreenButton />;
  };
}
