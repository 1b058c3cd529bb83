import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { BundleDefinition } from '../../../../core/reference/bundles/definition.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../../foundation/controls/data-table/menu-column.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import type { MenuAction } from '../../../foundation/controls/overlays/action-menu.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { BundleDraft, PartDialogProps } from './draft.ts';

interface Props<Part> {
  title: string;
  description: string;
  /** "option", as in "Add option". */
  noun: string;
  draft: BundleDraft;
  parts: readonly Part[];
  columns: readonly Column<Part>[];
  nameOf: (part: Part) => string;
  dialog: (props: PartDialogProps<Part>) => ReactNode;
  without: (part: Part) => Partial<BundleDefinition>;
  /** What else goes when a part is removed. */
  removalNote?: string;
  moreActions?: (part: Part) => (MenuAction | false)[];
  /** Beside the button that adds a part. */
  menu?: ReactNode;
}

/** Lists one kind of a bundle's parts, and lets the admin add, edit and remove them. */
export function PartsCard<Part extends { id: string }>(props: Props<Part>): ReactNode {
  const { title, description, noun, draft, parts, nameOf } = props;
  const [edited, edit] = useState<{ id?: string }>();
  const [removed, remove] = useState<Part>();
  const actions = menuColumn<Part>(nameOf, (part) => [
    { label: 'Edit', onClick: () => edit({ id: part.id }) },
    ...(props.moreActions?.(part) ?? []),
    { label: 'Remove', onClick: () => remove(part) },
  ]);
  return (
    <Card
      title={title}
      description={description}
      actions={
        <>
          <Button onClick={() => edit({})}>Add {noun}</Button>
          {props.menu}
        </>
      }
    >
      <DataTable
        label={title}
        columns={[...props.columns, actions]}
        rows={parts}
        rowKey={({ id }) => id}
        empty={<Muted>There is no {noun} yet.</Muted>}
      />
      {edited &&
        props.dialog({ draft, part: parts.find(({ id }) => id === edited.id), onClose: () => edit(undefined) })}
      {removed && (
        <ConfirmDialog
          title={`Remove this ${noun}?`}
          submitLabel="Remove"
          onSubmit={() => draft.save(props.without(removed))}
          onClose={() => remove(undefined)}
        >
          “{nameOf(removed)}” is removed from the draft. {props.removalNote}
        </ConfirmDialog>
      )}
    </Card>
  );
}
