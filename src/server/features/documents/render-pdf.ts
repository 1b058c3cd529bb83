import pdfmake from 'pdfmake';
import type { Column, Content, StyleDictionary } from 'pdfmake/interfaces.js';
import { INK, type QuoteDocument } from '../../../core/features/documents/model.ts';
import { tablesOf } from '../../../core/features/documents/price-rows.ts';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import { type Block, parseWording } from '../../../core/reference/clause-library/wording.ts';
import { FONTS, refuseUnprintable, runsOf } from './fonts.ts';
import { heading, MARGIN, pdfTable, TEXT_WIDTH } from './pdf-tables.ts';

const FONT_FILES = Object.values(FONTS).flatMap((faces) => Object.values(faces));
pdfmake.setFonts(FONTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => FONT_FILES.includes(path));

const STYLES: StyleDictionary = {
  heading: { fontSize: 11.5, bold: true, color: INK.accent, margin: [0, 18, 0, 6] },
  label: { fontSize: 7, bold: true, color: INK.muted, characterSpacing: 0.4, marginBottom: 1 },
  small: { fontSize: 7.5, color: INK.muted },
  header: { fontSize: 8, bold: true, color: 'white' },
  section: { bold: true, color: INK.accent },
  subtotal: { bold: true, alignment: 'right' },
  total: { bold: true, alignment: 'right', fontSize: 9.5, color: INK.accent },
};

const GAP = 16;
const label = (text: string): Content => ({ text: text.toUpperCase(), style: 'label' });

/** Fixed widths, because pdfmake lets one long word push a flexible column off the page. */
function sideBySide(count: number, stacks: Content[][], marginTop: number): Content {
  const width = (TEXT_WIDTH - GAP * (count - 1)) / count;
  return { columns: stacks.map((stack): Column => ({ width, stack })), columnGap: GAP, marginTop };
}

function rule(width: number, color: string, lineWidth: number, marginTop: number): Content {
  return { canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth, lineColor: color }], marginTop };
}

function opening({ letterhead, title, reference, subject, parties, facts, total }: QuoteDocument): Content[] {
  const sender: Content[] = [
    letterhead.logo ? { image: letterhead.logo, fit: [170, 36], marginBottom: 6 } : [],
    { text: runsOf(letterhead.name), bold: true, fontSize: letterhead.logo ? 9 : 15 },
    { text: runsOf(letterhead.lines.join('\n')), style: 'small' },
  ];
  const name: Content[] = [
    { text: title, fontSize: 22, color: INK.accent, alignment: 'right', lineHeight: 1 },
    { text: reference, fontSize: 10, color: INK.muted, alignment: 'right', marginTop: 2 },
  ];
  const addresses = parties.map(({ role, name, lines }): Content[] => [
    label(role),
    { text: runsOf(name), bold: true, fontSize: 9.5 },
    { text: runsOf(lines.join('\n')) },
  ]);
  const figures = [
    ...facts.map((fact): Content[] => [label(fact.label), { text: runsOf(fact.value) }]),
    [label(total.label), { text: runsOf(total.value), bold: true, fontSize: 12, color: INK.accent }],
  ];
  return [
    sideBySide(2, [sender, name], 0),
    rule(TEXT_WIDTH, INK.accent, 1.5, 12),
    { text: runsOf(subject), fontSize: 14, bold: true, marginTop: 14 },
    sideBySide(3, addresses, 10),
    rule(TEXT_WIDTH, INK.rule, 0.5, 12),
    ...batchesOf(figures, 4).map((row) => sideBySide(4, row, 10)),
  ];
}

function paragraph({ marker, spans }: Block): Content {
  const text = spans.flatMap(({ text, bold, italic: italics }) => {
    const runs = runsOf(text);
    return (typeof runs === 'string' ? [{ text }] : runs).map((run) => ({ ...run, bold, italics }));
  });
  const columns = marker
    ? [
        { width: 18, text: marker, marginLeft: 4 },
        { width: TEXT_WIDTH - 18, text },
      ]
    : [{ width: TEXT_WIDTH, text }];
  return { columns, marginTop: 2 };
}

/** A title stays with its first paragraph, unless that is so long that the two might not fit on one page. */
function terms({ clauses }: QuoteDocument): Content[] {
  return clauses.flatMap(({ title, text }, index): Content[] => {
    const [first, ...rest] = parseWording(text);
    const stack: Content[] = [
      index === 0 ? heading('Terms and conditions') : [],
      { text: runsOf(title), bold: true, marginTop: index === 0 ? 0 : 7 },
      first ? paragraph(first) : [],
    ];
    const length = first?.spans.reduce((sum, span) => sum + span.text.length, 0) ?? 0;
    return [{ stack, unbreakable: length < 1500 }, ...rest.map(paragraph)];
  });
}

function signatures({ signing }: QuoteDocument): Content {
  if (!signing) return [];
  const blocks = signing.signers.map(({ name, blanks }): Content[] => [
    { text: runsOf(`For ${name}`), bold: true },
    ...blanks.flatMap((blank): Content[] => [
      rule((TEXT_WIDTH - GAP) / 2, INK.muted, 0.5, 21),
      { text: blank, style: 'small', marginTop: 2 },
    ]),
  ]);
  return {
    unbreakable: true,
    stack: [heading('Signatures'), { text: runsOf(signing.instruction) }, sideBySide(2, blocks, 10)],
  };
}

export function renderPdf(document: QuoteDocument): Promise<Uint8Array> {
  refuseUnprintable(document);
  const { letterhead, title, reference, watermark, link } = document;
  const footer = (page: number, pages: number): Content => ({
    margin: [MARGIN, 18, MARGIN, 0],
    style: 'small',
    columns: [
      { width: TEXT_WIDTH - 90, text: runsOf([letterhead.name, reference, watermark].filter(Boolean).join('  ·  ')) },
      { width: 90, text: `Page ${page} of ${pages}`, alignment: 'right' },
    ],
  });
  return pdfmake
    .createPdf({
      pageSize: 'A4',
      pageMargins: [MARGIN, MARGIN, MARGIN, 54],
      language: 'en',
      info: {
        title: `${title} ${reference}`,
        author: letterhead.name,
        creator: 'Headroom',
        creationDate: new Date(document.issued_at),
      },
      defaultStyle: { font: 'Roboto', fontSize: 8.5, lineHeight: 1.15, color: INK.text },
      styles: STYLES,
      watermark: watermark ? { text: watermark, color: '#b10e1c', opacity: 0.1, bold: true, fontSize: 84 } : undefined,
      footer,
      content: [
        ...opening(document),
        ...tablesOf(document).map(pdfTable),
        ...terms(document),
        link
          ? sideBySide(1, [[label('Further information'), { text: runsOf(link), link, color: INK.accent }]], 10)
          : [],
        signatures(document),
      ],
    })
    .getBuffer();
}
