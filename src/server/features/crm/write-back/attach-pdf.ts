import type { Quote } from '../../../../core/quote/quote.ts';
import type { QuoteStatus } from '../../../../core/quote/status.ts';
import { approvedPdf } from '../../documents/document-file.ts';
import { callApi, type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { query } from '../salesforce/query.ts';
import { soql } from '../salesforce/soql.ts';

const HAS_APPROVED_PDF: readonly QuoteStatus[] = ['APPROVED', 'ACCEPTED', 'COMPLETED'];

/** Adds each approved revision to the opportunity's files, once. */
export async function attachApprovedPdf(connection: Connection, quote: Quote): Promise<void> {
  if (!HAS_APPROVED_PDF.includes(quote.status_id)) return;
  const Title = `${quote.number}, revision ${quote.revision}`;
  const attached = await query(
    connection,
    soql`SELECT Id FROM ContentVersion WHERE FirstPublishLocationId = ${quote.opportunity_id} AND Title = ${Title}`,
  );
  if (attached.length > 0) return;
  const { name, bytes } = await approvedPdf(connection.ctx, quote.id);
  await callApi(connection, 'POST', `${DATA_PATH}/sobjects/ContentVersion`, {
    Title,
    PathOnClient: name,
    FirstPublishLocationId: quote.opportunity_id,
    VersionData: Buffer.from(bytes).toString('base64'),
  });
}
