import { randomUUID } from 'node:crypto';
import { configureLine, openingSelection } from '../../../src/core/features/line-editor/bundles/bundle-edits.ts';
import { patchWithConsequences } from '../../../src/core/features/line-editor/consequences.ts';
import { commandsOf, draftOf } from '../../../src/core/features/line-editor/patch.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { indexCatalog } from '../../../src/core/reference/bundles/bundle-catalog.ts';
import { createShelf } from '../../../src/core/reference/bundles/open-bundle.ts';
import { loadBundles } from '../../../src/core/reference/bundles/operations.ts';
import { edit } from '../approvals.ts';
import type { Client } from '../client.ts';

/** Adds a bundle with the options that the configurator opens on, as the line editor would. Gives its line. */
export async function addBundle(seller: Client, id: string, sku: string, quantity: number) {
  const { quote, lines } = await seller.call(getQuote, { id });
  const catalog = indexCatalog(await seller.call(loadBundles, { skus: [sku], currency: quote.fields.currency_code }));
  const line = { id: randomUUID(), sku, quantity };
  const selection = openingSelection(createShelf(catalog), lines, line);
  const { commands } = configureLine(lines, line, selection, catalog, randomUUID);
  await edit(
    seller,
    quote,
    ...commandsOf(patchWithConsequences(draftOf({ ...quote, lines }), commands, catalog.products)),
  );
  return line;
}
