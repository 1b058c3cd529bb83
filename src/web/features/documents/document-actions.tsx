import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import {
  type Audience,
  AUDIENCE_LABELS,
  audiencesFor,
  BUYER_OF,
  documentName,
} from '../../../core/features/documents/audience.ts';
import { checkDocument, downloadDocument, getDocument } from '../../../core/features/documents/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call, download } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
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

/** Downloads and prints each document of the quote that the user may read. */
export function DocumentActions({ quote }: { quote: Quote }): ReactNode {
  const audiences = audiencesFor(useSession().user, quote);
  if (quote.quote_type === 'LEGACY') return null;
  const remarks = [
    audiences.length > 1 && "Each shows only its reader's price.",
    !quote.valid_until && 'Watermarked until approved.',
  ];
  return (
    <Card title="Documents" description={remarks.filter(Boolean).join(' ')}>
      {audiences.map((audience) => (
        <DocumentRow key={audience} quote={quote} audience={audience} />
      ))}
    </Card>
  );
}
