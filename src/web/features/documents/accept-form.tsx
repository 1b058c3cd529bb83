import { Button, Field } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { acceptOffer, attachOrderToOffer, type Offer } from '../../../core/features/documents/offer-operations.ts';
import { signatureSchema } from '../../../core/features/documents/signature.ts';
import { isUnanswered, throwIfAny } from '../../../core/foundation/api/errors.ts';
import { UPLOAD_LIMIT_KB } from '../../../core/foundation/api/operation.ts';
import { call, upload } from '../../foundation/api/client.ts';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { AnswerForm } from './answer-form.tsx';
import { NO_SIGNATURE, SignatureField } from './signature-field.tsx';

interface Props {
  token: string;
  document: NonNullable<Offer['document']>;
  orderRule: Offer['purchase_order_rule'];
  locale: Locale;
  onCancel: () => void;
}

export function AcceptForm({ token, document, orderRule, locale, onCancel }: Props): ReactNode {
  const { say } = locale;
  const { reference, total, parties, sha256 } = document;
  const form = useForm({ name: '', title: '', purchase_order: '', order_file: '', signature: NO_SIGNATURE });
  // The id is kept, so that an acceptance whose answer was lost can be repeated without uploading again.
  const [order, setOrder] = useState<{ file: File; id?: string }>();
  function choose(file?: File): void {
    setOrder(file && { file });
    form.set({ order_file: file?.name ?? '' });
  }

  /** Marks every field at once, before a large file is sent. */
  function check(): void {
    const { name, title, purchase_order, signature } = form.values;
    const isMissing = {
      name: !name.trim(),
      title: !title.trim(),
      purchase_order: orderRule !== 'OPTIONAL' && !purchase_order.trim(),
      order_file: order ? order.file.size > UPLOAD_LIMIT_KB * 1024 : orderRule === 'FILE',
      signature: !signatureSchema.safeParse(signature).success,
    };
    throwIfAny(Object.fromEntries(Object.entries(isMissing).flatMap(([field, is]) => (is ? [[field, '']] : []))));
  }

  async function accept(): Promise<void> {
    check();
    const order_file_id = order && (order.id ?? (await upload(attachOrderToOffer, { token }, order.file)).id);
    setOrder(order && { ...order, id: order_file_id });
    await call(acceptOffer, { ...form.values, token, order_file_id, document_sha256: sha256 }).catch(
      (error: unknown) => {
        if (!isUnanswered(error)) setOrder(order && { file: order.file });
        throw error;
      },
    );
  }

  return (
    <AnswerForm
      title={say('acceptTitle')}
      submitLabel={say('acceptAndOrder')}
      {...{ form, locale, onCancel }}
      onSubmit={accept}
    >
      <p>{say('acceptStatement', { reference, total: total.value, buyer: parties[0]?.name ?? '' })}</p>
      <TextField label={say('fullName')} required autoFocus autoComplete="name" {...form.bind('name')} />
      <TextField label={say('jobTitle')} required autoComplete="organization-title" {...form.bind('title')} />
      <TextField label={say('purchaseOrder')} required={orderRule !== 'OPTIONAL'} {...form.bind('purchase_order')} />
      <Field
        label={say('orderFile')}
        required={orderRule === 'FILE'}
        hint={say('orderFileHint')}
        validationMessage={form.errors.order_file}
      >
        {order ? (
          <Row>
            <span style={{ overflowWrap: 'anywhere' }}>{order.file.name}</span>
            <Button size="small" onClick={() => choose()}>
              {say('removeFile')}
            </Button>
          </Row>
        ) : (
          <Row>
            <FileButton label={say('chooseFile')} onFile={choose} />
          </Row>
        )}
      </Field>
      <SignatureField locale={locale} {...form.bind('signature')} />
    </AnswerForm>
  );
}
