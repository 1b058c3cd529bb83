import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from '@fluentui/react-components';
import { type ReactNode, useEffect, useState } from 'react';
import { holdOpenForm } from '../../host/unsaved-work.ts';
import { useReturnFocus } from './use-return-focus.ts';

interface CloseGuard {
  /** Closes at once when nothing would be lost, and otherwise asks. */
  requestClose: () => void;
  /** Render this inside the overlay. */
  question: ReactNode;
}

function DiscardQuestion({ onDiscard, onKeep }: { onDiscard: () => void; onKeep: () => void }): ReactNode {
  useReturnFocus();
  return (
    <Dialog open modalType="alert" onOpenChange={onKeep}>
      <DialogSurface style={{ maxWidth: 'min(400px, 100vw)' }}>
        <DialogBody>
          <DialogTitle>Discard your changes?</DialogTitle>
          <DialogContent>What you have entered is not saved.</DialogContent>
          <DialogActions fluid>
            <Button appearance="primary" onClick={onKeep}>
              Keep editing
            </Button>
            <Button onClick={onDiscard}>Discard</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}

/** Stops the browser's Back and Forward, where the browser allows that, until the function that it gives is called. */
function interceptHistory(onIntercepted: () => void): () => void {
  const listening = new AbortController();
  function intercept(event: Event): void {
    if (!('navigationType' in event) || event.navigationType !== 'traverse' || !event.cancelable) return;
    event.preventDefault();
    onIntercepted();
  }
  (window as { navigation?: EventTarget }).navigation?.addEventListener('navigate', intercept, listening);
  return () => listening.abort();
}

/** Keeps Escape, a click outside, Back or a reload from throwing away what was typed in a dialog or a panel. */
export function useCloseGuard(isDirty: boolean, onClose: () => void): CloseGuard {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => (isDirty ? holdOpenForm() : undefined), [isDirty]);
  useEffect(() => (isDirty ? interceptHistory(() => setAsking(true)) : undefined), [isDirty]);
  return {
    requestClose: () => (isDirty ? setAsking(true) : onClose()),
    question: isAsking && <DiscardQuestion onDiscard={onClose} onKeep={() => setAsking(false)} />,
  };
}
