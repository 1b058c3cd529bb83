import { Field, Tag, TagGroup } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { withPart } from '../../../../core/features/approvals/edit-policy.ts';
import { type Group, groupSchema, QUORUM_LABELS } from '../../../../core/features/approvals/policy.ts';
import { invalidField } from '../../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { type Option, optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { ROLE_LABELS } from '../../../../core/reference/identity/roles.ts';
import { ConflictNote, describedBy } from '../../../foundation/controls/editing/conflict-note.tsx';
import { CheckboxField, SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { ValueInput } from '../../../reference/conditions/value-input.tsx';
import { ApproverField } from '../flow/approver-field.tsx';
import type { PolicyEditor } from './policy-page.tsx';

const ROLES = { key: 'roles', label: 'Roles', type: 'list' as const, options: optionsOf(ROLE_LABELS) };

const rolesInWords = (roles: Group['roles']): string => roles.map((role) => ROLE_LABELS[role]).join(', ');

function newGroup(): Group {
  return {
    id: crypto.randomUUID(),
    name: '',
    is_global: false,
    quorum: 'any',
    roles: [],
    user_ids: [],
    backup_user_id: null,
  };
}

export function GroupDialog({
  editor,
  group,
  onClose,
}: {
  editor: PolicyEditor;
  group?: Group;
  onClose: () => void;
}): ReactNode {
  const { policy, people, save } = editor;
  const personOf = (id: string): Option => ({ value: id, label: people[id] ?? 'A removed user' });
  const start = group ?? newGroup();
  const form = useRecordForm(group, {
    ...start,
    members: start.user_ids.map(personOf),
    backup: start.backup_user_id ? personOf(start.backup_user_id) : null,
  });
  const { members, backup, roles } = form.values;
  const without = (id: string): Option[] => members.filter(({ value }) => value !== id);

  function submit(): Promise<unknown> {
    const saved = parseInput(groupSchema, {
      ...form.values,
      user_ids: members.map(({ value }) => value),
      backup_user_id: backup?.value ?? null,
    });
    if (roles.length + members.length === 0) throw invalidField('roles', 'Choose a role, or name a person.');
    return save({
      groups: withPart(policy.groups, saved),
      workflow: policy.groups.some(({ id }) => id === saved.id) ? policy.workflow : [...policy.workflow, [saved.id]],
    });
  }
  return (
    <FormDialog
      title={group ? `Edit ${group.name}` : 'New approval group'}
      submitLabel="Save to draft"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Name" required {...form.bind('name')} />
      <Field label="Holders of these roles" validationMessage={form.errors.roles}>
        <ValueInput
          many
          field={ROLES}
          label="Holders of these roles"
          value={roles}
          onChange={(chosen) => form.set({ roles: chosen as Group['roles'] })}
        />
      </Field>
      <ConflictNote conflict={describedBy(form.bind('roles').conflict, rolesInWords)} label="the roles" />
      <CheckboxField
        label="Global group"
        hint="Otherwise a holder counts only where their region or account assignment covers the quote."
        {...form.bind('is_global')}
      />
      <ApproverField
        label="Add a person by name"
        conflict={form.bind('members').conflict}
        value={null}
        onChange={(person) => person && form.set({ members: [...without(person.value), person] })}
      />
      {members.length > 0 && (
        <TagGroup
          aria-label="Named members"
          style={{ flexWrap: 'wrap', rowGap: 4 }}
          onDismiss={(_event, { value }) => form.set({ members: without(value) })}
        >
          {members.map(({ value, label }) => (
            <Tag key={value} value={value} dismissible dismissIcon={{ 'aria-label': 'Remove' }}>
              {label}
            </Tag>
          ))}
        </TagGroup>
      )}
      <SelectField label="Who must approve" options={optionsOf(QUORUM_LABELS)} {...form.bind('quorum')} />
      <ApproverField
        label="Backup"
        hint="Asked when no member can decide, and added on escalation."
        {...form.bind('backup')}
      />
    </FormDialog>
  );
}
