import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { isZero, trimDecimal } from '../../../../core/foundation/money/decimal.ts';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import type { BundleDefinition, BundleGroup, BundleOption } from '../../../../core/reference/bundles/definition.ts';
import {
  withoutGroup,
  withoutOptions,
  withPart,
  withPartMoved,
} from '../../../../core/reference/bundles/edit-definition.ts';
import { type BundleWords, describeGroupBounds, describeRange } from '../../../../core/reference/bundles/rule-words.ts';
import { isIncluded } from '../../../../core/reference/bundles/selection.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import type { Column } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { ActionMenu, type MenuAction } from '../../../foundation/controls/overlays/action-menu.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { BundleDraft } from './draft.ts';
import { GroupDialog } from './group-dialog.tsx';
import { OptionDialog } from './option-dialog.tsx';
import { PartsCard } from './parts-card.tsx';

const REMOVAL_NOTE = 'The groups under it and the constraints about it are removed too.';

function describeTraits(option: BundleOption, words: BundleWords): string {
  const amounts = (side: 'uses' | 'provides'): string[] =>
    Object.entries(option[side]).map(([id, amount]) => `${side} ${words.amount(id, amount)}`);
  const discount = isIncluded(option) ? 'included' : `${trimDecimal(option.promotion_pct)}% off`;
  return [
    option.sku,
    ...(isZero(option.promotion_pct) ? [] : [discount]),
    ...(option.multiplies ? [] : ['does not multiply']),
    ...amounts('uses'),
    ...amounts('provides'),
  ].join(' · ');
}

function columnsOf({ words, retiredSkus }: BundleDraft): Column<BundleOption>[] {
  return [
    {
      id: 'option',
      header: 'Option',
      width: '65%',
      cell: (option) => (
        <Stack gap="xs">
          <Row>
            {words.option(option.id)}
            {retiredSkus.includes(option.sku) && <StatusBadge label="Retired" tone="pink" />}
          </Row>
          <Muted>{describeTraits(option, words)}</Muted>
        </Stack>
      ),
    },
    {
      id: 'quantity',
      header: 'Quantity',
      kind: 'numeric',
      cell: (one) => describeRange(one.min_quantity, one.max_quantity),
    },
    { id: 'default', header: 'Default', kind: 'numeric', cell: (one) => formatCount(one.default_quantity) },
  ];
}

function moves<Part extends { id: string }>(
  parts: readonly Part[],
  part: Part,
  save: (moved: Part[]) => void,
): (MenuAction | false)[] {
  return [
    part !== parts[0] && { label: 'Move up', onClick: () => save(withPartMoved(parts, part.id, -1)) },
    part !== parts.at(-1) && { label: 'Move down', onClick: () => save(withPartMoved(parts, part.id, 1)) },
  ];
}

export function GroupsTab({ draft }: { draft: BundleDraft }): ReactNode {
  const { definition, words } = draft;
  const { groups } = definition;
  const [edited, edit] = useState<{ id?: string }>();
  const [removed, remove] = useState<BundleGroup>();
  const reorder = useAction((moved: BundleDefinition['groups']) => draft.save({ groups: moved }));
  const add = <Button onClick={() => edit({})}>Add group</Button>;

  const cardOf = (group: BundleGroup): ReactNode => (
    <PartsCard
      key={group.id}
      title={group.name}
      description={describeGroupBounds(group) + (group.parent ? `, with ${words.option(group.parent)}` : '')}
      noun="option"
      draft={draft}
      parts={group.options}
      columns={columnsOf(draft)}
      nameOf={({ id }) => words.option(id)}
      dialog={(props) => <OptionDialog {...props} groupId={group.id} />}
      without={({ id }) => withoutOptions(definition, [id])}
      removalNote={REMOVAL_NOTE}
      moreActions={(option) =>
        moves(group.options, option, (options) => reorder.run(withPart(groups, { ...group, options })))
      }
      menu={
        <ActionMenu
          iconOnly
          label={`Actions for the group ${group.name}`}
          actions={[
            { label: 'Edit', onClick: () => edit({ id: group.id }) },
            ...moves(groups, group, reorder.run),
            { label: 'Remove', onClick: () => remove(group) },
          ]}
        />
      }
    />
  );

  return (
    <>
      {groups.map(cardOf)}
      {groups.length > 0 ? (
        <Row>{add}</Row>
      ) : (
        <EmptyState title="No groups yet" action={add}>
          A group holds options that belong together, such as power supplies.
        </EmptyState>
      )}
      {edited && (
        <GroupDialog draft={draft} part={groups.find(({ id }) => id === edited.id)} onClose={() => edit(undefined)} />
      )}
      {removed && (
        <ConfirmDialog
          title="Remove this group?"
          submitLabel="Remove"
          onSubmit={() => draft.save(withoutGroup(definition, removed.id))}
          onClose={() => remove(undefined)}
        >
          “{removed.name}” is removed from the draft, with its options and whatever depends on them.
        </ConfirmDialog>
      )}
    </>
  );
}
