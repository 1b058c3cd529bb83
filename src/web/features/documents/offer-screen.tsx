import { Button, Link, makeStyles, tokens } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons/svg/arrow-download';
import { type ReactNode, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import {
  acceptOffer,
  declineOffer,
  downloadOffer,
  type Offer,
  openOffer,
} from '../../../core/features/documents/offer-operations.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { call, download } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { FormDialog, ReasonDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { AcceptanceDetails } from './acceptance-details.tsx';
import { DocumentView, Letterhead } from './document-view.tsx';

const useStyles = makeStyles({
  root: {
    maxWidth: '920px',
    margin: '0 auto',
    padding: `${tokens.spacingVerticalXXL} ${tokens.spacingHorizontalM} 48px`,
  },
});

interface AnswerProps {
  token: string;
  document: QuoteDocument & { sha256: string };
}

function AcceptDialog({ token, document, onClose }: AnswerProps & { onClose: () => void }): ReactNode {
  const form = useForm({ name: '', title: '', purchase_order: '' });
  return (
    <FormDialog
      title="Accept the quotation"
      submitLabel="Accept and order"
      form={form}
      onSubmit={() => call(acceptOffer, { ...form.values, token, document_sha256: document.sha256 })}
      onClose={onClose}
    >
      <p>
        You order {document.reference}, on its terms, for <strong>{document.total.value}</strong> excluding tax, and
        confirm that {document.parties[0]?.name} has authorised you to do so.
      </p>
      <TextField label="Full name" required autoComplete="name" {...form.bind('name')} />
      <TextField label="Job title" required autoComplete="organization-title" {...form.bind('title')} />
      <TextField label="Purchase order" required {...form.bind('purchase_order')} />
    </FormDialog>
  );
}

/** After the terms, so that the reader has passed them. */
function Answer({ token, document }: AnswerProps): ReactNode {
  const [answer, setAnswer] = useState<'accept' | 'decline'>();
  const close = (): void => setAnswer(undefined);
  return (
    <>
      <Row>
        <Button size="large" appearance="primary" onClick={() => setAnswer('accept')}>
          Accept
        </Button>
        <Button size="large" onClick={() => setAnswer('decline')}>
          Decline
        </Button>
      </Row>
      {answer === 'accept' && <AcceptDialog token={token} document={document} onClose={close} />}
      {answer === 'decline' && (
        <ReasonDialog
          title="Decline the quotation"
          submitLabel="Decline"
          onSubmit={(reason) => call(declineOffer, { token, reason })}
          onClose={close}
        >
          We will pass your reason on, and this link will stop working.
        </ReasonDialog>
      )}
    </>
  );
}

function OfferPage({ token, offer }: { token: string; offer: Offer }): ReactNode {
  const { state, refusal, reference, contact, document, acceptance } = offer;
  const save = useAction(() => download(downloadOffer, { token }), { refreshes: false });
  const answer = useRef<HTMLDivElement>(null);
  const isInformation = ['VIEW_ONLY', 'NOT_APPROVED', 'DECLINED', 'ALREADY_ACCEPTED'].includes(state);
  const thanks = (
    <Banner intent="success">Thank you. This quotation is accepted, and we have emailed you a confirmation.</Banner>
  );
  return (
    <Stack gap="l">
      {document && <Letterhead {...document.letterhead} />}
      <Page
        title={document?.subject ?? `Quotation ${reference}`}
        description={document && `${document.title} ${reference}`}
        actions={
          document && (
            <Button icon={<ArrowDownloadRegular />} disabledFocusable={save.isPending} onClick={() => save.run()}>
              Download PDF
            </Button>
          )
        }
      >
        {acceptance ? thanks : refusal && <Banner intent={isInformation ? 'info' : 'warning'}>{refusal}</Banner>}
        {offer.extended_until && (
          <Banner intent="success" title={`Now valid until ${formatDate(offer.extended_until)}.`}>
            We have extended this quotation. The document still shows its original date.
          </Banner>
        )}
        {state === 'OPEN' && (
          <Banner
            intent="info"
            actions={
              <Button size="small" onClick={() => answer.current?.focus()}>
                Go to your answer
              </Button>
            }
          >
            Please read the quotation. You can accept or decline it at the end.
          </Banner>
        )}
        {document && <DocumentView document={document} />}
        <div ref={answer} tabIndex={-1} style={{ outline: 'none' }}>
          {document && state === 'OPEN' && (
            <Card title="Your answer">
              <Answer token={token} document={document} />
            </Card>
          )}
          {acceptance && (
            <Card title="Your acceptance" description="Thank you. Your order has been placed.">
              <AcceptanceDetails acceptance={acceptance} />
            </Card>
          )}
        </div>
        <p>
          Questions? Write to {contact.name} at{' '}
          <Link inline href={`mailto:${contact.email}`}>
            {contact.email}
          </Link>
          .
        </p>
      </Page>
    </Stack>
  );
}

export default function OfferScreen(): ReactNode {
  const token = useLocation().hash.slice(1);
  const query = useQuery(openOffer, { token });
  return (
    <main className={useStyles().root}>
      <Loadable query={query}>{(offer) => <OfferPage token={token} offer={offer} />}</Loadable>
    </main>
  );
}
