import type { ReactNode } from 'react';
import type { Conflict, Side } from '../../../../core/foundation/collections/merge-edit.ts';
import { ConflictNote } from './conflict-note.tsx';

interface Props {
  conflicts: readonly Conflict[];
  choose: (side: Side, path: string) => void;
  /** Names the part at a path, to follow "Someone else has changed". */
  labelOf: (path: string[]) => string;
  describe?: (value: never) => string;
}

/** The conflicts of a document whose parts have no field of their own on the screen. */
export function ConflictList({ conflicts, choose, labelOf, describe }: Props): ReactNode {
  return conflicts.map(({ path, theirs }) => (
    <ConflictNote
      key={path}
      label={labelOf(path.split('.'))}
      conflict={{ theirs, describe, choose: (side) => choose(side, path) }}
    />
  ));
}
