import { randomUUID } from 'node:crypto';
import { acceptOffer, listOfferOptions, openOffer } from '../../../src/core/features/documents/offer-operations.ts';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { addProposalOption, submitProposalOptions } from '../../../src/core/quote/proposals/operations.ts';
import { getBundle, publishBundle, saveBundleDraft } from '../../../src/core/reference/bundles/operations.ts';
import { getProduct, saveProduct, setPrice } from '../../../src/core/reference/catalog/admin-operations.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { createPromotion } from '../../../src/core/reference/promotions/operations.ts';
import { approvalOf, approve, quoteNow } from '../../support/approvals.ts';
import type { Client } from '../../support/client.ts';
import { addBundle } from '../../support/configurator/add-bundle.ts';
import type { TestApp } from '../../support/test-app.ts';

type Identified = { id: string };

/** Each has a price in yen, and one in dollars that is a hundredth of it. */
const PRODUCTS = [
  ['X-SITE', 'HARDWARE', 'ONE_TIME', 100_000],
  ['X-BOX', 'HARDWARE', 'ONE_TIME', 400_000],
  ['X-POWER', 'HARDWARE', 'ONE_TIME', 30_000],
  ['X-LICENCE', 'SUBSCRIPTION', 'ANNUAL', 120_000],
] as const;

const option = (sku: string, quantity: number, promotion_pct = '0') => ({
  ...{ id: sku, sku, promotion_pct },
  ...{ max_quantity: 99, default_quantity: quantity },
});

/** A site holds a box, which holds ten licences and includes its power supply. Two years earn 10% on the licences. */
async function addNestedBundle(admin: Client) {
  for (const [sku, delivery_type, calendar, yen] of PRODUCTS) {
    await admin.call(saveProduct, {
      ...{ sku, name: `Product ${sku}`, description: '', family: 'Network Monitoring', delivery_type, calendar },
      ...{
        entitlement: '',
        go_to_market: '',
        discountable: true,
        is_free: false,
        percent_of_parent: false,
        support_sku: null,
      },
    });
    for (const [currency_code, price] of Object.entries({ JPY: yen, USD: yen / 100 })) {
      const { product, today } = await admin.call(getProduct, { sku });
      await admin.call(setPrice, {
        ...product,
        currency_code,
        effective_from: today,
        list_price: String(price),
        tiers: null,
      });
    }
  }
  const bundles = { 'X-BOX': [option('X-POWER', 1, '100'), option('X-LICENCE', 10)], 'X-SITE': [option('X-BOX', 1)] };
  for (const [sku, options] of Object.entries(bundles)) {
    await admin.call(saveBundleDraft, { sku, definition: { groups: [{ id: 'parts', name: 'Parts', options }] } });
    await admin.call(publishBundle, { sku, version: (await admin.call(getBundle, { sku })).version });
  }
  const conditions = [
    { field: 'sku', operator: 'equals', value: 'X-LICENCE' },
    { field: 'term_months', operator: 'at_least', value: '24' },
  ] as const;
  await admin.call(createPromotion, {
    ...{ name: 'Two years of licences', discount_pct: '10', starts_on: '2027-01-01', ends_on: '2027-02-20' },
    condition: { match: 'all', conditions: [...conditions] },
  });
}

export async function crossingScene(app: TestApp) {
  const [seller, desk, admin] = [await app.as('rep'), await app.as('dealdesk'), await app.as('admin')];
  await addNestedBundle(admin);
  const seen = async ({ id }: Identified) => ({ id, version: (await quoteNow(desk, { id })).version });

  async function priceOf({ id }: Identified) {
    const detail = await desk.call(getQuote, { id });
    const { totals, lines } = priceQuote(toPricingInput({ ...detail, fields: detail.quote.fields }));
    return { ...totals, lines: detail.lines.map(({ sku, quantity }, index) => [sku, quantity, lines[index]!.net]) };
  }

  return {
    ...{ seller, desk, admin, seen, priceOf },
    addSites: ({ id }: Identified, quantity: number) => addBundle(seller, id, 'X-SITE', quantity),
    addOption: async (first: Identified, contract_length?: number, user = seller) =>
      user.call(addProposalOption, { ...(await seen(first)), name: 'The other option', contract_length }),
    submitBoth: async (first: Identified, second: Identified, user = seller) =>
      user.call(submitProposalOptions, { ...(await seen(first)), others: [await seen(second)] }),

    /** Has whoever is asked approve, until nobody is. */
    approveAll: async (quote: Identified) => {
      for (const login of ['director', 'director2', 'rvp', 'dealdesk2', 'finance', 'legal', 'cro', 'cfo']) {
        const approver = await app.as(login);
        if ((await approvalOf(approver, quote).catch(() => null))?.my_tasks.length) await approve(approver, quote);
      }
      return quoteNow(desk, quote);
    },

    /** Mails a link, and gives a way to list its options and to sign one. */
    send: async (quote: Identified, audience: 'CUSTOMER' | 'DISTRIBUTOR', user = seller) => {
      const email = `${randomUUID()}@example.org`;
      await user.call(sendQuote, { ...(await quoteNow(desk, quote)), audience, email });
      await app.runJobs();
      const token = app.mail
        .find(({ to }) => to.includes(email))!
        .links.at(-1)!
        .split('#')[1]!;
      const options = () => app.stranger.call(listOfferOptions, { token });
      async function sign(index: number) {
        const { token } = (await options())[index]!;
        const document_sha256 = (await app.stranger.call(openOffer, { token })).document!.sha256;
        const signature = { kind: 'TYPED', text: 'Jo Doe' } as const;
        await app.stranger.call(acceptOffer, {
          token,
          document_sha256,
          signature,
          name: 'Jo Doe',
          title: 'CIO',
          purchase_order: 'PO-1',
        });
        await app.runJobs();
        return token;
      }
      return { totals: async () => (await options()).map(({ total }) => total.value), sign };
    },
  };
}
