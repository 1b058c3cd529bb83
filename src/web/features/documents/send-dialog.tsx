import type { ReactNode } from 'react';
import { type Audience, AUDIENCE_LABELS, audiencesFor, BUYER_OF } from '../../../core/features/documents/audience.ts';
import { checkSending, DEFAULT_LINK_DAYS, sendQuote } from '../../../core/features/documents/operations.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { CheckboxField, LongTextField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { ContactChoices } from './contact-choices.tsx';
import { TranslationWarning } from './translation-warning.tsx';

export function SendDialog({ quote, onClose }: { quote: Quote; onClose: () => void }): ReactNode {
  const audiences = audiencesFor(useSession().user, quote);
  const sending = useQuery(checkSending, { id: quote.id }, { revalidateOnFocus: true }).data;
  const validUntil = quote.status_id === 'APPROVED' ? quote.valid_until : null;
  // With several prices in play, the sender must choose: a default could mail one party another's price.
  const form = useForm({
    audience: (audiences.length === 1 ? audiences[0] : '') as Audience | '',
    email: '',
    message: '',
    with_options: true,
    expires_in_days: null as number | null,
  });
  const { audience, expires_in_days } = form.values;
  const { end_customer_name, reseller_name, distributor_name, sales_channel } = quote.fields;
  const names = {
    CUSTOMER: end_customer_name ?? quote.account_name,
    RESELLER: reseller_name,
    DISTRIBUTOR: distributor_name,
  };
  const canAccept = audience === BUYER_OF[sales_channel] && quote.status_id === 'APPROVED' && !sending?.obstacle;
  const send = (): Promise<unknown> =>
    call(sendQuote, {
      ...form.values,
      id: quote.id,
      revision: quote.revision,
      audience: audience as Audience,
      expires_in_days: expires_in_days ?? undefined,
    });

  return (
    <FormDialog
      title={`Send ${quote.number}, revision ${quote.revision}`}
      submitLabel="Send"
      submitDisabled={audience === ''}
      success="The mail is queued. “Send and accept” shows when it has been sent."
      form={form}
      onSubmit={send}
      onClose={onClose}
    >
      {sending?.obstacle && <Banner intent="warning">{sending.obstacle}</Banner>}
      <TranslationWarning quote={quote} />
      <SelectField
        label="Send to"
        required
        placeholder={audiences.length > 1 ? 'Choose a party' : undefined}
        options={audiences.map((value) => ({
          value,
          label: [AUDIENCE_LABELS[value], names[value]].filter(Boolean).join(': '),
        }))}
        hint={
          audience &&
          `They see only the ${AUDIENCE_LABELS[audience].toLowerCase()}'s price, and ${canAccept ? 'can accept or decline' : 'cannot accept'}.`
        }
        {...form.bind('audience')}
      />
      <ContactChoices
        quote={quote}
        audience={audience}
        email={form.values.email}
        onChange={form.bind('email').onChange}
      />
      <TextField
        label="Email"
        required
        inputMode="email"
        hint="Separate several addresses with commas. Each gets its own link."
        {...form.bind('email')}
      />
      {quote.option_number && (
        <CheckboxField
          label="Offer the proposal’s other options too"
          hint="The link shows each one for as long as it is approved and valid."
          {...form.bind('with_options')}
        />
      )}
      <LongTextField label="Message" {...form.bind('message')} />
      <WholeNumberField
        label="The link works for"
        contentAfter="days"
        hint={
          validUntil
            ? `If empty, for as long as the quote is valid: through ${formatDate(validUntil)}.`
            : `If empty, for ${DEFAULT_LINK_DAYS} days.`
        }
        {...form.bind('expires_in_days')}
      />
    </FormDialog>
  );
}
