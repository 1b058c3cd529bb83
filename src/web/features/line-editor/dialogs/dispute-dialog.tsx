import { Button, Radio } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Collision } from '../../../../core/features/line-editor/merging/merge.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Row } from '../../../foundation/controls/layout/layout.tsx';
import type { Editor } from '../state/editor.ts';
import { sideInWords, subjectOf } from './collision-words.ts';
import { EditDialog } from './edit-dialog.tsx';

interface Props {
  editor: Editor;
  collisions: readonly Collision[];
  /** Who made the other changes, when that is known. */
  other: string | null | undefined;
  onClose: () => void;
}

/** Nothing is chosen beforehand, so neither side is overwritten by a stray Enter. */
export function DisputeDialog({ editor, collisions, other, onClose }: Props): ReactNode {
  const [choices, setChoices] = useState<ReadonlyMap<Collision, 'mine' | 'theirs'>>(new Map());
  const sideColumn = (side: 'mine' | 'theirs', header: string): Column<Collision> => ({
    id: side,
    header,
    cell: (collision) => (
      <Radio
        name={`collision-${collisions.indexOf(collision)}`}
        label={sideInWords(collision, side)}
        aria-label={`${header}: ${subjectOf(collision)}, ${sideInWords(collision, side)}`}
        checked={choices.get(collision) === side}
        onChange={() => setChoices(new Map([...choices, [collision, side]]))}
      />
    ),
  });
  const chooseAll = (side: 'mine' | 'theirs'): void =>
    setChoices(new Map(collisions.map((collision) => [collision, side])));
  return (
    <EditDialog
      wide
      title="Choose which changes to keep"
      submitLabel="Keep these"
      submitDisabled={collisions.some((collision) => !choices.has(collision))}
      onSubmit={() => editor.settle(collisions.filter((collision) => choices.get(collision) === 'mine'))}
      onClose={onClose}
    >
      <p>
        {other ?? 'Someone'} changed this quote while you were editing it. Everything else that either of you did is
        kept.
      </p>
      <DataTable
        label="Colliding changes"
        columns={[
          { id: 'subject', header: 'What', cell: subjectOf },
          sideColumn('mine', 'Yours'),
          sideColumn('theirs', 'Theirs'),
        ]}
        rows={collisions}
        rowKey={(collision) => `${collision.line?.id} ${collision.name}`}
        empty={null}
        pageSize={8}
      />
      {collisions.length > 1 && (
        <Row>
          <Button size="small" onClick={() => chooseAll('mine')}>
            All yours
          </Button>
          <Button size="small" onClick={() => chooseAll('theirs')}>
            All theirs
          </Button>
        </Row>
      )}
    </EditDialog>
  );
}
