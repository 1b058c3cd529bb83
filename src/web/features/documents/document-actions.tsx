import { Button, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  type Audience,
  AUDIENCE_LABELS,
  audiencesFor,
  BUYER_OF,
  documentName,
} from '../../../core/features/documents/audience.ts';
import { checkDocument, downloadDocument, getDocument } from '../../../core/features/documents/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { getRevision, listComparable } from '../../../core/quote/record-operations.ts';
import { call, download } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useCan, useSession } from '../../foundation/session/session.ts';

interface RowProps {
  quote: Quote;
  audience: Audience;
}

function DocumentRow({ quote, audience }: RowProps): ReactNode {
  const which = { id: quote.id, revision: quote.revision, audience };
  const name = documentName(quote.number, quote.revision, audience);
  const label = AUDIENCE_LABELS[audience];
  const mayDocx = useCan('download_docx');
  const { run, isPending } = useAction((work: () => Promise<void>) => work(), { refreshes: false });
  const button = (text: string, spoken: string, work: () => Promise<void>): ReactNode => (
    <Button
      size="small"
      style={{ minWidth: 52 }}
      aria-label={spoken}
      disabledFocusable={isPending}
      onClick={() => run(work)}
    >
      {text}
    </Button>
  );
  async function print(): Promise<void> {
    const [document, { printDocument }] = await Promise.all([call(getDocument, which), import('./print-document.tsx')]);
    printDocument(document);
  }
  const supplied = audience === 'CUSTOMER' ? 'Suggested prices' : 'Pays the distributor';
  const role = audience === BUYER_OF[quote.fields.sales_channel] ? 'The party we invoice' : supplied;

  return (
    <Row spread>
      <Stack gap="xs">
        <strong>{label}</strong>
        <Muted>
          <span role="status">{isPending ? 'Preparing…' : role}</span>
        </Muted>
      </Stack>
      <Row>
        {button('PDF', `Download ${label.toLowerCase()} PDF`, () =>
          download(downloadDocument, { ...which, name, ext: 'pdf' }),
        )}
        {mayDocx &&
          button('DOCX', `Download ${label.toLowerCase()} DOCX`, () =>
            download(downloadDocument, { ...which, name, ext: 'docx' }),
          )}
        {button('Print', `Print ${label.toLowerCase()} document`, print)}
      </Row>
    </Row>
  );
}

/** Warns of text that the PDF cannot print while the quote can still be changed. */
export function UnprintableWarning({ quote }: { quote: Quote }): ReactNode {
  const { user } = useSession();
  const { data } = useQuery(checkDocument, { id: quote.id, audience: audiencesFor(user, quote).at(-1) });
  return data?.problem && <Banner intent="warning">{data.problem}</Banner>;
}

function DocumentRows({ quote }: { quote: Quote }): ReactNode {
  return audiencesFor(useSession().user, quote).map((audience) => (
    <DocumentRow key={audience} quote={quote} audience={audience} />
  ));
}

/** An earlier revision may have gone through another channel, and so have other documents. */
function EarlierDocumentRows({ quote, revision }: { quote: Quote; revision: number }): ReactNode {
  return (
    <Loadable query={useQuery(getRevision, { id: quote.id, revision })}>
      {({ fields }) => <DocumentRows quote={{ ...quote, revision, fields }} />}
    </Loadable>
  );
}

/** Downloads and prints each document that the user may read, of the present revision or an earlier one. */
export function DocumentActions({ quote }: { quote: Quote }): ReactNode {
  const hasSeveral = audiencesFor(useSession().user, quote).length > 1;
  const [chosen, choose] = useState<number>();
  const comparable = useQuery(listComparable, quote.revision > 1 ? { id: quote.id } : null).data ?? [];
  const earlier = comparable.filter(({ id, revision }) => id === quote.id && revision < quote.revision).toReversed();
  const shown = earlier.find(({ revision }) => revision === chosen);
  if (quote.quote_type === 'LEGACY') return null;
  const remarks = shown
    ? [`Revision ${shown.revision} is superseded. Its documents are as they were then.`]
    : [hasSeveral && "Each shows only its reader's price.", !quote.valid_until && 'Watermarked until approved.'];
  const picker = earlier.length > 0 && (
    <Select
      aria-label="Documents of"
      size="small"
      value={String(shown?.revision ?? quote.revision)}
      onChange={(_event, { value }) => choose(Number(value))}
    >
      {[quote, ...earlier].map(({ revision }) => (
        <option key={revision} value={revision}>{`Revision ${revision}`}</option>
      ))}
    </Select>
  );
  return (
    <Card title="Documents" description={remarks.filter(Boolean).join(' ')} actions={picker}>
      {shown ? <EarlierDocumentRows quote={quote} revision={shown.revision} /> : <DocumentRows quote={quote} />}
    </Card>
  );
}
