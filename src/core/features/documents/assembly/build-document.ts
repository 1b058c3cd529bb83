import { printedName } from '../../../quote/buyer/default-names.ts';
import type { SectionName } from '../../../reference/templates/layout.ts';
import type { Block } from '../blocks.ts';
import type { QuoteDocument, ReleasedDocument } from '../model.ts';
import { calculationTable, sectionsOf } from '../parts/calculation.ts';
import { changeBlocks } from '../parts/change.ts';
import { deliveriesOf, deliveryTable } from '../parts/delivery.ts';
import { factsOf, partiesOf } from '../parts/heading.ts';
import { productsTable } from '../parts/products.ts';
import { type DocumentSource, type Reading, readingOf } from '../parts/reading.ts';
import { scheduleTable } from '../parts/schedule.ts';
import { taxTable } from '../parts/tax.ts';
import { clausesOf, signatureBoxes, signingOf, termsText } from '../parts/terms.ts';
import { adjustmentsOf, notesOf, savingSentence, summaryTable, totalOf, yearsOf } from '../parts/totals.ts';

function contentOf(reading: Reading): ReleasedDocument {
  const { snapshot, locale, standing, number, revision } = reading;
  const { entity } = snapshot;
  return {
    title: locale.say(standing === 'budgetary' ? 'budgetaryQuotation' : 'quotation'),
    reference: locale.say('reference', { number, revision }),
    subject: printedName(snapshot.fields.quote_name, reading.name_translations),
    issued_at: reading.issued_at,
    watermark: standing === 'approved' ? null : locale.say(`${standing}Watermark`),
    letterhead: {
      name: entity.name,
      lines: [locale.address(entity.address).join(', '), entity.registration ?? ''].filter(Boolean),
      logo: reading.logo,
    },
    parties: partiesOf(reading),
    facts: factsOf(reading),
    currency_code: reading.currency,
    sections: sectionsOf(reading),
    adjustments: adjustmentsOf(reading),
    total: totalOf(reading),
    notes: notesOf(reading),
    years: yearsOf(reading),
    deliveries: deliveriesOf(reading),
    clauses: clausesOf(reading),
    signing: signingOf(reading),
    link: reading.link,
  };
}

function introductionText({ snapshot }: Reading): Block[] {
  const text = snapshot.fields.document_introduction;
  return text ? [{ kind: 'text', title: null, passages: [{ title: null, text }] }] : [];
}

/** A change that only gives units back has no products to list. Its credit is its total. */
const isCreditOnly = ({ explained, snapshot }: Reading): boolean => explained.length === 0 && !!snapshot.result.credit;

function notesText({ notes }: ReleasedDocument): Block {
  return { kind: 'text', title: null, passages: [{ title: null, text: notes.join(' ') }] };
}

/** The blocks of each section that a template can list. A section with nothing to say has none. */
const SECTIONS: Record<SectionName, (reading: Reading, content: ReleasedDocument) => Block[]> = {
  introduction: introductionText,
  // With a credit, the years would not add up to the charge that stands under them.
  summary: (reading, content) =>
    reading.snapshot.result.credit ? [] : summaryTable(reading.locale, content, savingSentence(reading)),
  products(reading, content) {
    if (isCreditOnly(reading)) return [notesText(content), ...taxTable(reading)];
    const hasSummary = content.years.length > 0 && reading.layout.sections.includes('summary');
    return [productsTable(reading, content, hasSummary ? undefined : savingSentence(reading)), ...taxTable(reading)];
  },
  schedule: scheduleTable,
  delivery: ({ locale }, content) => deliveryTable(locale, content),
  terms: ({ locale }, content) => termsText(locale, content),
  signatures: ({ locale }, content) => signatureBoxes(locale, content),
  calculation: (reading, content) => (isCreditOnly(reading) ? [] : [calculationTable(reading.locale, content)]),
};

export function buildDocument(source: DocumentSource): QuoteDocument {
  const reading = readingOf(source);
  const { colour, has_cover, sections } = reading.layout;
  const content = contentOf(reading);
  // Whatever the template lists, a change says what it changes ahead of its prices.
  const first = sections.find((section) => section !== 'introduction');
  const blocks = sections.flatMap((section) => [
    ...(section === first ? changeBlocks(reading) : []),
    ...SECTIONS[section](reading, content),
  ]);
  return { ...content, language: reading.locale.language, colour, has_cover, blocks };
}
