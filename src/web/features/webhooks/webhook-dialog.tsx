import type { ReactNode } from 'react';
import {
  createWebhook,
  updateWebhook,
  type Webhook,
  WEBHOOK_EVENT_LABELS,
  type WebhookEvent,
} from '../../../core/features/webhooks/operations.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { call } from '../../foundation/api/client.ts';
import { CheckboxField, CheckboxGroupField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

interface Props {
  /** Without one, the dialog adds a webhook. */
  webhook?: Webhook;
  onSecret: (secret: string) => void;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onSecret, onClose }: Props): ReactNode {
  const form = useRecordForm(webhook, {
    name: webhook?.name ?? '',
    url: webhook?.url ?? '',
    events: webhook?.events ?? (Object.keys(WEBHOOK_EVENT_LABELS) as WebhookEvent[]),
    is_enabled: webhook?.is_enabled ?? true,
  });
  async function save(): Promise<void> {
    if (webhook) await call(updateWebhook, { ...form.values, id: webhook.id, version: webhook.version });
    else onSecret((await call(createWebhook, form.values)).secret);
  }
  return (
    <FormDialog
      title={webhook ? `Edit ${webhook.name}` : 'Add a webhook'}
      submitLabel="Save"
      success="The webhook is saved."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextField label="Name" required {...form.bind('name')} />
      <TextField
        label="Address"
        type="url"
        required
        hint="It receives quotes with their prices, by https."
        {...form.bind('url')}
      />
      <CheckboxGroupField label="Events" required options={optionsOf(WEBHOOK_EVENT_LABELS)} {...form.bind('events')} />
      <CheckboxField
        label="Turned on"
        hint="Events that happen while it is off are not sent later."
        {...form.bind('is_enabled')}
      />
    </FormDialog>
  );
}
