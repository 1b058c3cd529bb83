import { Button, Link } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { type ReactNode, useState } from 'react';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import {
  EFFECT_LABELS,
  type Form,
  type FormDefinition,
  type FormField,
  type FormRule,
  RENDERER_LABELS,
} from '../../../core/reference/forms/definition.ts';
import { builtInField } from '../../../core/reference/forms/field-problems.ts';
import { ruleSources } from '../../../core/reference/forms/form-problems.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ActionMenu } from '../../foundation/controls/overlays/action-menu.tsx';
import { readBack } from './condition-input.tsx';
import { FieldDialog } from './field-dialog.tsx';
import { RuleDialog } from './rule-dialog.tsx';

interface ListProps<Item> {
  title: string;
  noun: string;
  items: Item[];
  nameOf: (item: Item) => string;
  detailOf: (item: Item) => string;
  isRemovable: (item: Item) => boolean;
  dialog: (item: Item | undefined, handlers: { onSave: (item: Item) => void; onClose: () => void }) => ReactNode;
  onChange: (items: Item[]) => void;
  /** Items move only among those of the same section. */
  sectionOf?: (item: Item) => string;
}

function OrderedList<Item extends object>(props: ListProps<Item>): ReactNode {
  const { title, noun, items, nameOf, detailOf, isRemovable, dialog, onChange, sectionOf } = props;
  const [editing, setEditing] = useState<{ item?: Item }>();

  const summaryOf = (item: Item): ReactNode => (
    <Stack gap="xs">
      <Link as="button" onClick={() => setEditing({ item })}>
        {nameOf(item)}
      </Link>
      <Muted>{detailOf(item)}</Muted>
    </Stack>
  );

  function actionsOf(item: Item): ReactNode {
    const index = items.indexOf(item);
    function move(label: string, step: number): { label: string; onClick: () => void } | false {
      const other = items[index + step];
      if (!other || sectionOf?.(other) !== sectionOf?.(item)) return false;
      return { label, onClick: () => onChange(items.with(index, other).with(index + step, item)) };
    }
    return (
      <ActionMenu
        iconOnly
        label={`Actions for ${nameOf(item)}`}
        actions={[
          { label: 'Edit', onClick: () => setEditing({ item }) },
          move('Move up', -1),
          move('Move down', 1),
          isRemovable(item) && { label: 'Remove', onClick: () => onChange(items.toSpliced(index, 1)) },
        ]}
      />
    );
  }
  return (
    <Card
      title={title}
      actions={
        <Button icon={<AddRegular />} onClick={() => setEditing({})}>
          Add {noun}
        </Button>
      }
    >
      <DataTable
        label={title}
        columns={[
          { id: 'item', header: 'In order', cell: summaryOf },
          { id: 'actions', header: 'Actions', kind: 'actions', cell: actionsOf },
        ]}
        rows={items}
        rowKey={(item) => items.indexOf(item)}
        empty={<EmptyState title={`No ${noun}s yet`} />}
      />
      {editing &&
        dialog(editing.item, {
          onSave: (saved) =>
            onChange(editing.item ? items.map((item) => (item === editing.item ? saved : item)) : [...items, saved]),
          onClose: () => setEditing(undefined),
        })}
    </Card>
  );
}

interface Props {
  form: Form;
  onChange: (changes: Partial<FormDefinition>) => void;
}

/** Gathers each group's fields, and forgets resets of fields that are gone. */
function tidied(fields: FormField[]): FormField[] {
  const exists = (key: string): boolean => fields.some(({ field }) => field === key);
  return [...groupBy(fields, ({ group }) => group).values()]
    .flat()
    .map((field) => ({ ...field, reset_value_for: field.reset_value_for?.filter(exists) }));
}

export function FieldList({ form, onChange }: Props): ReactNode {
  return (
    <OrderedList
      title="Fields"
      noun="field"
      items={form.fields}
      detailOf={({ group, renderer, is_required }) =>
        `${group} · ${RENDERER_LABELS[renderer]}${is_required ? ' · Required' : ''}`
      }
      nameOf={({ label }) => label}
      sectionOf={({ group }) => group}
      isRemovable={({ field }) => !builtInField(field)}
      dialog={(field, handlers) => <FieldDialog form={form} field={field} {...handlers} />}
      onChange={(fields) => onChange({ fields: tidied(fields) })}
    />
  );
}

export function RuleList({ form, onChange }: Props): ReactNode {
  const sources = ruleSources(form);
  function detailOf({ condition, effect, target }: FormRule): string {
    const label = form.fields.find(({ field }) => field === target)?.label ?? target;
    return `${readBack(condition, sources).words} → ${EFFECT_LABELS[effect]}: ${label}`;
  }
  return (
    <OrderedList
      title="Rules"
      noun="rule"
      items={form.rules}
      detailOf={detailOf}
      nameOf={({ name }) => name}
      isRemovable={() => true}
      dialog={(rule, handlers) => <RuleDialog form={form} rule={rule} {...handlers} />}
      onChange={(rules) => onChange({ rules })}
    />
  );
}
