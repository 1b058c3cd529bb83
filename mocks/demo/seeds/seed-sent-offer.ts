import { randomUUID } from 'node:crypto';
import { linkOpened, linkSent } from '../../../src/core/features/documents/events.ts';
import { withSortKeys } from '../../../src/core/features/line-editor/line-order.ts';
import { addMinutes, DAY_MINUTES } from '../../../src/core/foundation/time/dates.ts';
import { approvedPdf } from '../../../src/server/features/documents/document-file.ts';
import { detailsOf } from '../../../src/server/features/documents/link-state.ts';
import { submit } from '../../../src/server/flows/quote-life/submit-quote.ts';
import { record } from '../../../src/server/foundation/audit/record.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { newToken, sha256 } from '../../../src/server/foundation/platform/secrets.ts';
import { insertQuote } from '../../../src/server/quote/record/insert-quote.ts';
import { transition } from '../../../src/server/quote/transitions/transition.ts';
import { checkQuoteFields } from '../../../src/server/reference/forms/check-quote-fields.ts';
import { actingAs } from '../company/acting-as.ts';
import { seedOpportunityLike } from './seed-opportunities.ts';

/** A quote with a promotion, which was sent to its buyer yesterday. The buyer has opened it and not answered yet. */
export async function seedSentOffer(present: Context): Promise<void> {
  const yesterday = { ...present, now: () => addMinutes(present.now(), -DAY_MINUTES) };
  const seller = await actingAs(yesterday, 'rep');
  const opportunity_id = await seedOpportunityLike(yesterday, 'healthcareEla', {
    name: 'Fictive Health: move to the cloud',
  });
  const opportunity = await seller.db
    .selectFrom('opportunities')
    .select('fields')
    .where('id', '=', opportunity_id)
    .executeTakeFirstOrThrow();
  const terms = { quote_type: 'STANDARD', contract_length: 12, promotion_code: 'CLOUD15' };
  const draft = await insertQuote(seller, {
    opportunity_id,
    fields: await checkQuoteFields(seller, { ...opportunity.fields, ...terms }),
    lines: withSortKeys([{ id: randomUUID(), sku: 'NM-CLOUD', quantity: 40 }]),
  });
  const { id, revision } = await submit(seller, await transition(seller, draft, 'go_to_terms'));

  const pdf = await approvedPdf(seller, id);
  const link = await seller.db
    .insertInto('quote_links')
    .values((eb) => ({
      quote_id: id,
      revision,
      audience: 'CUSTOMER',
      email: 'harper.notreal@fictive.example',
      token_hash: sha256(newToken()),
      document_sha256: sha256(pdf.bytes),
      sent_by: seller.actor.id,
      sent_at: seller.now(),
      opened_at: seller.now(),
      expires_at: eb.selectFrom('quotes').select('expires_at').where('id', '=', id).$castTo<{ expires_at: string }>(),
    }))
    .returningAll()
    .executeTakeFirstOrThrow();
  await record(seller, linkSent, id, detailsOf(link));
  await record(yesterday, linkOpened, id, detailsOf(link));
}
