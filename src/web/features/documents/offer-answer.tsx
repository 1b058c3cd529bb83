import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { acceptOffer, declineOffer, type Offer } from '../../../core/features/documents/offer-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { LongTextField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { AnswerForm } from './answer-form.tsx';

interface Props {
  token: string;
  document: NonNullable<Offer['document']>;
  locale: Locale;
}

type FormProps = Props & { onCancel: () => void };

function AcceptForm({ token, document, locale, onCancel }: FormProps): ReactNode {
  const { say } = locale;
  const { reference, total, parties, sha256 } = document;
  const form = useForm({ name: '', title: '', purchase_order: '' });
  return (
    <AnswerForm
      title={say('acceptTitle')}
      submitLabel={say('acceptAndOrder')}
      {...{ form, locale, onCancel }}
      onSubmit={() => call(acceptOffer, { ...form.values, token, document_sha256: sha256 })}
    >
      <p>{say('acceptStatement', { reference, total: total.value, buyer: parties[0]?.name ?? '' })}</p>
      <TextField label={say('fullName')} required autoFocus autoComplete="name" {...form.bind('name')} />
      <TextField label={say('jobTitle')} required autoComplete="organization-title" {...form.bind('title')} />
      <TextField label={say('purchaseOrder')} required {...form.bind('purchase_order')} />
    </AnswerForm>
  );
}

function DeclineForm({ token, locale, onCancel }: FormProps): ReactNode {
  const { say } = locale;
  const form = useForm({ reason: '' });
  return (
    <AnswerForm
      title={say('declineTitle')}
      submitLabel={say('decline')}
      {...{ form, locale, onCancel }}
      onSubmit={() => call(declineOffer, { ...form.values, token })}
    >
      <p>{say('declineStatement')}</p>
      <LongTextField label={say('reason')} required {...form.bind('reason')} />
    </AnswerForm>
  );
}

const FORMS = { accept: AcceptForm, decline: DeclineForm };

/** It comes after the terms, so that the reader has passed them. */
export function OfferAnswer(props: Props): ReactNode {
  const { say } = props.locale;
  const [answer, setAnswer] = useState<keyof typeof FORMS>();
  if (answer) {
    const Form = FORMS[answer];
    return <Form {...props} onCancel={() => setAnswer(undefined)} />;
  }
  return (
    <Row>
      <Button size="large" appearance="primary" onClick={() => setAnswer('accept')}>
        {say('accept')}
      </Button>
      <Button size="large" onClick={() => setAnswer('decline')}>
        {say('decline')}
      </Button>
    </Row>
  );
}
