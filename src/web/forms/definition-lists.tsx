import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { type ReactNode, useState } from 'react';
import { groupBy } from '../../core/collections/group-by.ts';
import {
  EFFECT_LABELS,
  type Form,
  type FormDefinition,
  type FormField,
  type FormRule,
  RENDERER_LABELS,
} from '../../core/forms/definition.ts';
import { builtInField } from '../../core/forms/field-problems.ts';
import { ruleSources } from '../../core/forms/form-problems.ts';
import { ActionMenu } from '../controls/action-menu.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Muted, Stack } from '../controls/layout.tsx';
import { Card } from '../controls/page.tsx';
import { readBack } from './condition-input.tsx';
import { FieldDialog } from './field-dialog.tsx';
import { RuleDialog } from './rule-dialog.tsx';

interface ListProps<Item> {
  title: string;
  noun: string;
  items: Item[];
  columns: Column<Item>[];
  nameOf: (item: Item) => string;
  isRemovable: (item: Item) => boolean;
  dialog: (item: Item | undefined, handlers: { onSave: (item: Item) => void; onClose: () => void }) => ReactNode;
  onChange: (items: Item[]) => void;
  /** Items move only among those of the same section. */
  sectionOf?: (item: Item) => string;
}

function OrderedList<Item extends object>(props: ListProps<Item>): ReactNode {
  const { title, noun, items, columns, nameOf, isRemovable, dialog, onChange, sectionOf } = props;
  const [editing, setEditing] = useState<{ item?: Item }>();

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
        columns={[...columns, { id: 'actions', header: 'Actions', kind: 'actions', cell: actionsOf }]}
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

const FIELD_COLUMNS: Column<FormField>[] = [
  { id: 'label', header: 'Field', cell: ({ label, is_required }) => (is_required ? `${label} *` : label) },
  { id: 'kind', header: 'Kind', cell: ({ renderer }) => RENDERER_LABELS[renderer] },
  { id: 'group', header: 'Group', cell: ({ group }) => group },
];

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
      columns={FIELD_COLUMNS}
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
  const cell = ({ name, condition, effect, target }: FormRule): ReactNode => (
    <Stack gap="xs">
      {name}
      <Muted>
        {readBack(condition, sources).words} → {EFFECT_LABELS[effect]}:{' '}
        {form.fields.find(({ field }) => field === target)?.label ?? target}
      </Muted>
    </Stack>
  );
  return (
    <OrderedList
      title="Rules"
      noun="rule"
      items={form.rules}
      columns={[{ id: 'rule', header: 'Rule', cell }]}
      nameOf={({ name }) => name}
      isRemovable={() => true}
      dialog={(rule, handlers) => <RuleDialog form={form} rule={rule} {...handlers} />}
      onChange={(rules) => onChange({ rules })}
    />
  );
}
