import { createHmac } from 'node:crypto';
import { optionOffered } from '../../../core/features/documents/events.ts';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { listOfferOptions, type OfferedOption } from '../../../core/features/documents/offer-operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';
import { loadOptions } from '../../quote/proposals/options.ts';
import { documentFile, documentModel } from './document-file.ts';
import { asHolder, type Held, withLink } from './held-link.ts';
import { detailsOf, type Link } from './link-state.ts';

const MAX_PRODUCTS_COMPARED = 8;

const isOnOffer = ({ status_id, is_expired }: Quote): boolean =>
  (status_id === 'APPROVED' && !is_expired) || status_id === 'ACCEPTED' || status_id === 'COMPLETED';

const isLive = (ctx: Context, { revoked_at, expires_at }: Link): boolean => !revoked_at && ctx.now() < expires_at;

/** An option that is sold through another channel has other parties, so this holder is not shown it. */
export async function optionsOnOffer(
  ctx: Context,
  { link, quote: sent }: Pick<Held, 'link' | 'quote'>,
): Promise<Quote[]> {
  if (!isLive(ctx, link)) return [];
  const { channel } = await ctx.db
    .selectFrom('quote_revisions')
    .select((eb) => eb.ref('facts', '->>').key('sales_channel').as('channel'))
    .where((row) => row.and({ quote_id: sent.id, revision: link.revision }))
    .executeTakeFirstOrThrow();
  const options = (await loadOptions(ctx, link.proposal_id)).map(({ quote }) => quote);
  return options.filter((option) => isOnOffer(option) && option.fields.sales_channel === channel);
}

/**
 * An option is read and signed through a link of its own, which binds its revision and its PDF. Its token is derived
 * from the one that was mailed, since only hashes are stored. It gives nothing for a link that is spent or revoked.
 */
async function tokenFor(ctx: Context, sentToken: string, sent: Link, quote: Quote): Promise<string | undefined> {
  const isSent = quote.id === sent.quote_id && quote.revision === sent.revision;
  const token = isSent
    ? sentToken
    : createHmac('sha256', sentToken).update(`${quote.id} ${quote.revision}`).digest('base64url');
  const { audience, email, sent_by, sent_at, expires_at } = sent;
  const pdf = await documentFile(ctx, { quote, revision: quote.revision, audience }, 'pdf');
  return withLink(ctx, sentToken, async (ctx, held) => {
    if (!isLive(ctx, held.link)) return undefined;
    const byToken = ctx.db.selectFrom('quote_links').selectAll().where('token_hash', '=', sha256(token));
    const known = await byToken.executeTakeFirst();
    if (known)
      return isLive(ctx, known) && known.outcome !== 'DECLINED' && known.outcome !== 'VOIDED' ? token : undefined;
    const link = await ctx.db
      .insertInto('quote_links')
      .values({
        ...{ audience, email, sent_by, sent_at, expires_at, proposal_link_id: sent.id },
        ...{
          quote_id: quote.id,
          revision: quote.revision,
          token_hash: sha256(token),
          document_sha256: sha256(pdf.bytes),
        },
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await record(ctx, optionOffered, quote.id, detailsOf(link));
    return token;
  });
}

function productsOf({ sections }: QuoteDocument): Pick<OfferedOption, 'products' | 'product_count'> {
  const items = sections.flatMap((section) => section.items);
  const products = items.slice(0, MAX_PRODUCTS_COMPARED).map(({ name, charges }) => ({
    name,
    quantities: [...new Set(charges.map(({ bands }) => bands.map(({ quantity }) => quantity).join(' + ')))],
  }));
  return { products, product_count: items.length };
}

export const offerOptionsHandler = implement(listOfferOptions, async (caller, { token: sentToken }) => {
  const ctx = asHolder(caller);
  const { link, quotes } = await withLink(ctx, sentToken, async (ctx, held) => ({
    link: held.link,
    quotes: await optionsOnOffer(ctx, held),
  }));
  const options: OfferedOption[] = [];
  for (const quote of quotes) {
    const token = await tokenFor(ctx, sentToken, link, quote);
    if (!token) continue;
    const document = await documentModel(ctx, { quote, revision: quote.revision, audience: link.audience });
    options.push({ ...document, ...productsOf(document), option_number: quote.option_number ?? 1, token });
  }
  return options;
});
