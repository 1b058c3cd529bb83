import {
  Document,
  ExternalHyperlink,
  Footer,
  Header,
  ImageRun,
  type IStylesOptions,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  type Table,
  TextRun,
} from 'docx';
import { imageSize } from 'image-size';
import { INK, type QuoteDocument } from '../../../core/features/documents/model.ts';
import { tablesOf } from '../../../core/features/documents/price-rows.ts';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import { parseWording } from '../../../core/reference/clause-library/wording.ts';
import { docxTable, heading, MARGIN, paragraph, RULE, runs, sideBySide, TEXT_WIDTH } from './docx-parts.ts';
import { watermarkOf } from './docx-watermark.ts';

type Part = Paragraph | Table;

const font = { ascii: 'Calibri', hAnsi: 'Calibri', eastAsia: 'Yu Gothic' };

// Sizes are in half points.
const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font, size: 18, color: INK.text },
    },
    heading1: {
      run: { font, size: 24, bold: true, color: INK.accent },
      paragraph: { spacing: { before: 340, after: 110 }, keepNext: true },
    },
    heading2: {
      run: { font, size: 18, bold: true, color: INK.text },
      paragraph: { spacing: { before: 130, after: 0 }, keepNext: true },
    },
  },
  paragraphStyles: [
    { id: 'Small', name: 'Small print', run: { size: 16, color: INK.muted } },
    { id: 'Label', name: 'Label', run: { size: 15, bold: true, allCaps: true, color: INK.muted } },
  ],
};

const label = (text: string): Paragraph => paragraph(text, { style: 'Label' });

function logoOf(address: string, name: string): Paragraph {
  const data = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
  const { width, height, type } = imageSize(data);
  const scale = Math.min(226 / width, 48 / height);
  const image = new ImageRun({
    data,
    type: type === 'png' ? 'png' : 'jpg',
    transformation: { width: width * scale, height: height * scale },
    altText: { name: 'Logo', description: name },
  });
  return new Paragraph({ children: [image], spacing: { after: 100 } });
}

function opening({ letterhead, title, reference, subject, parties, facts, total }: QuoteDocument): Part[] {
  const sender = [
    ...(letterhead.logo ? [logoOf(letterhead.logo, letterhead.name)] : []),
    paragraph(letterhead.name, {}, { bold: true, size: letterhead.logo ? 19 : 30 }),
    paragraph(letterhead.lines.join('\n'), { style: 'Small' }),
  ];
  const name = [
    paragraph(title, { alignment: 'right' }, { size: 44, color: INK.accent }),
    paragraph(reference, { alignment: 'right' }, { size: 20, color: INK.muted }),
  ];
  const addresses = parties.map(({ role, name, lines }) => [
    label(role),
    paragraph(name, {}, { bold: true, size: 20 }),
    paragraph(lines.join('\n')),
  ]);
  const figures = [
    ...facts.map((fact) => [label(fact.label), paragraph(fact.value)]),
    [label(total.label), paragraph(total.value, {}, { bold: true, size: 24, color: INK.accent })],
  ];
  const accentRule = { ...RULE, size: 12, color: INK.accent, space: 12 };
  return [
    sideBySide(2, [[sender, name]]),
    paragraph(subject, { border: { top: accentRule }, spacing: { before: 220 } }, { size: 28, bold: true }),
    sideBySide(3, [addresses]),
    paragraph('', { border: { bottom: RULE } }),
    sideBySide(4, batchesOf(figures, 4)),
  ];
}

function terms({ clauses }: QuoteDocument): Part[] {
  return clauses.flatMap(({ title, text }, index) => [
    ...(index === 0 ? [heading('Terms and conditions')] : []),
    paragraph(title, { heading: 'Heading2' }),
    ...parseWording(text).map(
      ({ marker, spans }) =>
        new Paragraph({
          spacing: { before: 40 },
          indent: marker ? { left: 400, hanging: 320 } : undefined,
          children: [
            ...(marker ? [new TextRun({ children: [marker, new Tab()] })] : []),
            ...spans.flatMap(({ text, bold, italic }) => runs(text, { bold, italics: italic })),
          ],
        }),
    ),
  ]);
}

function furtherInformation({ link }: QuoteDocument): Part[] {
  if (!link) return [];
  const children = [new ExternalHyperlink({ link, children: runs(link, { style: 'Hyperlink' }) })];
  return [paragraph('Further information', { style: 'Label', spacing: { before: 200 } }), new Paragraph({ children })];
}

function signatures({ signing }: QuoteDocument): Part[] {
  if (!signing) return [];
  const line = {
    style: 'Small',
    spacing: { before: 300 },
    tabStops: [{ type: 'right', position: TEXT_WIDTH / 2 - 300, leader: 'underscore' }],
  } as const;
  const blocks = signing.signers.map(({ name, blanks }) => [
    paragraph(`For ${name}`, {}, { bold: true }),
    ...blanks.map(
      (blank) => new Paragraph({ ...line, children: [new TextRun({ children: [`${blank} `, new Tab()] })] }),
    ),
  ]);
  return [heading('Signatures'), paragraph(signing.instruction, { keepNext: true }), sideBySide(2, [blocks])];
}

export function renderDocx(document: QuoteDocument): Promise<Uint8Array> {
  const { letterhead, title, reference, watermark } = document;
  const footer = new Paragraph({
    style: 'Small',
    tabStops: [{ type: 'right', position: TEXT_WIDTH }],
    children: [
      ...runs([letterhead.name, reference, watermark].filter(Boolean).join('  ·  ')),
      new TextRun({ children: [new Tab(), 'Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES] }),
    ],
  });
  const section = {
    properties: {
      page: {
        size: { width: 11_906, height: 16_838 },
        margin: { top: MARGIN, left: MARGIN, right: MARGIN, bottom: 1080, header: 400, footer: 560 },
      },
    },
    headers: watermark ? { default: new Header({ children: [watermarkOf(watermark)] }) } : undefined,
    footers: { default: new Footer({ children: [footer] }) },
    children: [
      ...opening(document),
      ...tablesOf(document).flatMap(docxTable),
      ...terms(document),
      ...furtherInformation(document),
      ...signatures(document),
    ],
  };
  return Packer.toBuffer(
    new Document({ title: `${title} ${reference}`, creator: 'Headroom', styles: STYLES, sections: [section] }),
  );
}
