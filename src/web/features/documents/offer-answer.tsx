import { Button } from '@fluentui/react-components';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { declineOffer, handOverOffer } from '../../../core/features/documents/offer-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { LongTextField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { AcceptForm } from './accept-form.tsx';
import { AnswerForm } from './answer-form.tsx';

interface FormProps {
  token: string;
  locale: Locale;
  onCancel: () => void;
}

function DeclineForm({ token, locale, onCancel, isOption }: FormProps & { isOption: boolean }): ReactNode {
  const { say } = locale;
  const form = useForm({ reason: '' });
  return (
    <AnswerForm
      title={say('declineTitle')}
      submitLabel={say('decline')}
      {...{ form, locale, onCancel }}
      onSubmit={() => call(declineOffer, { ...form.values, token })}
    >
      <p>{say(isOption ? 'declineOptionStatement' : 'declineStatement')}</p>
      <LongTextField label={say('reason')} required {...form.bind('reason')} />
    </AnswerForm>
  );
}

function HandOverForm({ token, locale, onCancel, onSent }: FormProps & { onSent: (email: string) => void }): ReactNode {
  const { say } = locale;
  const form = useForm({ email: '' });
  async function handOver(): Promise<void> {
    await call(handOverOffer, { ...form.values, token });
    onSent(form.values.email);
  }
  return (
    <AnswerForm
      title={say('handOverTitle')}
      submitLabel={say('send')}
      {...{ form, locale, onCancel }}
      onSubmit={handOver}
    >
      <p>{say('handOverStatement')}</p>
      <TextField label={say('signersEmail')} required autoFocus inputMode="email" {...form.bind('email')} />
    </AnswerForm>
  );
}

/** It comes after the terms, so that the reader has passed them. */
export function OfferAnswer(
  props: Omit<ComponentProps<typeof AcceptForm>, 'onCancel'> & { isOption: boolean },
): ReactNode {
  const { say } = props.locale;
  const [answer, setAnswer] = useState<'accept' | 'decline' | 'hand-over'>();
  const [signer, setSigner] = useState<string>();
  const onCancel = (): void => setAnswer(undefined);
  function onSent(email: string): void {
    setSigner(email);
    setAnswer(undefined);
  }
  if (answer === 'accept') return <AcceptForm {...props} onCancel={onCancel} />;
  if (answer === 'decline') return <DeclineForm {...props} onCancel={onCancel} />;
  if (answer === 'hand-over') return <HandOverForm {...props} onCancel={onCancel} onSent={onSent} />;
  return (
    <>
      {signer && <Banner intent="success">{say('handedOver', { email: signer })}</Banner>}
      <Row>
        <Button size="large" appearance="primary" onClick={() => setAnswer('accept')}>
          {say('accept')}
        </Button>
        <Button size="large" onClick={() => setAnswer('decline')}>
          {say('decline')}
        </Button>
        <Button size="large" onClick={() => setAnswer('hand-over')}>
          {say('handOver')}
        </Button>
      </Row>
    </>
  );
}
