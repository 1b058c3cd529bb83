import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { SentLink } from '../../../core/features/documents/links.ts';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import { countersignQuoteLink, downloadQuoteLinkFile } from '../../../core/features/documents/operations.ts';
import { mayCountersign, signatureSchema, type SigningState } from '../../../core/features/documents/signature.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { COUNTERSIGNER_LABELS } from '../../../core/reference/settings/countersigners.ts';
import { call, download } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { NO_SIGNATURE, SignatureField } from './signature-field.tsx';

function CountersignDialog({ link, onClose }: { link: SentLink; onClose: () => void }): ReactNode {
  const form = useForm({ title: '', signature: NO_SIGNATURE });
  async function countersign(): Promise<void> {
    if (!signatureSchema.safeParse(form.values.signature).success) throw invalidField('signature', 'Please sign.');
    await call(countersignQuoteLink, { ...form.values, id: link.id });
  }
  return (
    <FormDialog
      title="Countersign"
      submitLabel="Countersign"
      success="You have countersigned."
      form={form}
      onSubmit={countersign}
      onClose={onClose}
    >
      <p>
        As {useSession().user.name}, you sign revision {link.revision}, which {link.acceptance?.name} has signed for the
        buyer. Both sides then get the signed PDF.
      </p>
      <TextField label="Job title" required autoComplete="organization-title" {...form.bind('title')} />
      <SignatureField locale={localeOf('en')} {...form.bind('signature')} />
    </FormDialog>
  );
}

/** Our own signature on what a buyer has signed, and the files of the order. */
export function SigningDetails({ link, signing }: { link: SentLink; signing: SigningState }): ReactNode {
  const { awaits, countersigned, is_executed, order_file_name } = signing;
  const { user } = useSession();
  const [isSigning, setSigning] = useState(false);
  const save = useAction((which: 'executed' | 'order') => download(downloadQuoteLinkFile, { id: link.id, which }), {
    refreshes: false,
  });
  return (
    <>
      {awaits && (
        <Banner intent="warning">
          Someone with the role {COUNTERSIGNER_LABELS[awaits]} must countersign before it can be booked.
        </Banner>
      )}
      {countersigned && (
        <Muted>
          Countersigned by {countersigned.name}, {countersigned.title}, on {formatInstant(countersigned.signed_at)}.
        </Muted>
      )}
      {isPreparing(link) && <Muted>The signed PDF is being prepared.</Muted>}
      <Row>
        {awaits && mayCountersign(user, awaits) && (
          <Button appearance="primary" size="small" onClick={() => setSigning(true)}>
            Countersign
          </Button>
        )}
        {is_executed && (
          <Button size="small" disabledFocusable={save.isPending} onClick={() => save.run('executed')}>
            Signed PDF
          </Button>
        )}
        {order_file_name && (
          <Button
            size="small"
            title={order_file_name}
            disabledFocusable={save.isPending}
            onClick={() => save.run('order')}
          >
            Purchase order file
          </Button>
        )}
      </Row>
      {isSigning && <CountersignDialog link={link} onClose={() => setSigning(false)} />}
    </>
  );
}

export function isPreparing({ state, signing }: SentLink): boolean {
  return state === 'ACCEPTED' && signing !== null && !signing.awaits && !signing.is_executed;
}
