import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { type Broadcast, createBroadcast, updateBroadcast } from '../../../core/features/broadcasts/operations.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { ROLE_LABELS } from '../../../core/reference/identity/roles.ts';
import { call } from '../../foundation/api/client.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import {
  CheckboxField,
  CheckboxGroupField,
  LongTextField,
  SelectField,
  TextField,
} from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

const AUDIENCES = optionsOf({ everyone: 'Every role', chosen: 'Chosen roles' });
const ROLES = optionsOf(ROLE_LABELS).sort((left, right) => left.label.localeCompare(right.label));

const localDate = (instant?: string | null): string => (instant ? dayjs(instant).format('YYYY-MM-DD') : '');
const localTime = (instant?: string | null): string => (instant ? dayjs(instant).format('HH:mm') : '');
const toInstant = (date: string, time: string): string | null =>
  date ? new Date(`${date}T${time}`).toISOString() : null;

/** Edits the broadcast that it is given, or else makes one. */
export function BroadcastDialog({ broadcast, onClose }: { broadcast?: Broadcast; onClose: () => void }): ReactNode {
  const form = useRecordForm(broadcast, {
    title: broadcast?.title ?? '',
    message: broadcast?.message ?? '',
    is_urgent: broadcast?.is_urgent ?? false,
    starts_at: localDate(broadcast?.starts_at),
    start_time: localTime(broadcast?.starts_at),
    ends_at: localDate(broadcast?.ends_at),
    end_time: localTime(broadcast?.ends_at),
    audience: broadcast?.roles.length ? 'chosen' : 'everyone',
    roles: broadcast?.roles ?? [],
    includes_partners: broadcast?.includes_partners ?? false,
  });
  const { audience, starts_at, start_time, ends_at, end_time, roles, ...rest } = form.values;

  async function save(): Promise<void> {
    if (audience === 'chosen' && roles.length === 0) throw invalidField('roles', 'Choose at least one role.');
    const fields = {
      ...rest,
      starts_at: toInstant(starts_at, start_time || '00:00'),
      ends_at: toInstant(ends_at, end_time || '23:59'),
      roles: audience === 'chosen' ? roles : [],
    };
    if (broadcast) await call(updateBroadcast, { ...fields, id: broadcast.id, version: broadcast.version });
    else await call(createBroadcast, fields);
  }
  return (
    <FormDialog
      wide
      title={broadcast ? 'Edit the broadcast' : 'New broadcast'}
      submitLabel={broadcast ? 'Save' : starts_at ? 'Schedule' : 'Publish'}
      success="The broadcast is saved."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextField label="Title" required {...form.bind('title')} />
      <LongTextField label="Message" required rows={4} {...form.bind('message')} />
      <Columns>
        <DateField label="Starts" hint="Leave it empty to start now." {...form.bind('starts_at')} />
        {starts_at && (
          <TextField
            label="Start time"
            type="time"
            hint="In your time zone. Empty is the start of the day."
            {...form.bind('start_time')}
          />
        )}
      </Columns>
      <Columns>
        <DateField label="Ends" hint="Leave it empty for no end." {...form.bind('ends_at')} />
        {ends_at && (
          <TextField
            label="End time"
            type="time"
            hint="In your time zone. Empty is the end of the day."
            {...form.bind('end_time')}
          />
        )}
      </Columns>
      <Columns>
        <SelectField label="Audience" options={AUDIENCES} {...form.bind('audience')} />
      </Columns>
      {audience === 'chosen' && <CheckboxGroupField label="Roles" options={ROLES} {...form.bind('roles')} />}
      <div>
        <CheckboxField label="Urgent: show it above every screen until it is read" {...form.bind('is_urgent')} />
        <CheckboxField label="Also show it to partners' own users" {...form.bind('includes_partners')} />
      </div>
    </FormDialog>
  );
}
