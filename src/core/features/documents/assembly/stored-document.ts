import { localeOf } from '../messages/locale.ts';
import { INK, type QuoteDocument, type ReleasedDocument } from '../model.ts';
import { calculationTable } from '../parts/calculation.ts';
import { deliveryTable } from '../parts/delivery.ts';
import { signatureBoxes, termsText } from '../parts/terms.ts';
import { summaryTable } from '../parts/totals.ts';

/**
 * Documents stored by release e47fc49 have no blocks. They are laid out in their original order, to match the PDF that
 * was sent.
 */
function withBlocks(document: ReleasedDocument): QuoteDocument {
  const locale = localeOf('en');
  const products = { title: locale.say('products'), notes: document.notes, starts_page: false };
  const blocks = [
    { ...calculationTable(locale, document), ...products },
    ...summaryTable(locale, document),
    ...deliveryTable(locale, document),
    ...termsText(locale, document),
    ...signatureBoxes(locale, document),
  ];
  return { ...document, language: 'en', colour: INK.accent, has_cover: false, blocks };
}

export function readStoredDocument(json: Uint8Array): QuoteDocument {
  const document = JSON.parse(new TextDecoder().decode(json)) as QuoteDocument | ReleasedDocument;
  return 'blocks' in document ? document : withBlocks(document);
}
