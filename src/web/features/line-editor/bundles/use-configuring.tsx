import { lazy, type ReactNode, Suspense, useCallback, useState } from 'react';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { Editor } from '../state/editor.ts';

const ConfigureDialog = lazy(() => import('./configure-dialog.tsx'));

/** A line to configure. It is added to the quote if the quote does not have its id. */
export interface Configuring {
  id: string;
  sku: string;
  quantity?: number;
  /** The SKU of an option to start with. */
  wanted?: string;
  onDone?: (lineId: string | undefined) => void;
}

export type Configure = (bundles: readonly Configuring[]) => void;

/** Opens the configurator on some bundles, one after another. The solver is loaded only then. */
export function useConfiguring(editor: Editor, quote: Quote): [Configure, dialog: ReactNode] {
  const [[first, ...waiting], setQueue] = useState<readonly Configuring[]>([]);
  const configure = useCallback<Configure>((bundles) => setQueue(bundles), []);
  const dialog = first && (
    <Suspense>
      <ConfigureDialog key={first.id} {...{ editor, quote }} configuring={first} onClose={() => setQueue(waiting)} />
    </Suspense>
  );
  return [configure, dialog];
}
