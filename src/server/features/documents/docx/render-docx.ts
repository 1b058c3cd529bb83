import {
  Document,
  ExternalHyperlink,
  Footer,
  Header,
  ImageRun,
  ImportedXmlComponent,
  type IStylesOptions,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  type Table,
  TextRun,
} from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import type { Block, SignaturesBlock, TableBlock, TextBlock } from '../../../../core/features/documents/blocks.ts';
import { localeOf } from '../../../../core/features/documents/messages/locale.ts';
import { footerOf, INK, type QuoteDocument } from '../../../../core/features/documents/model.ts';
import { orientationOf, TEXT_WIDTH } from '../../../../core/features/documents/page-fit.ts';
import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import { isRightToLeft } from '../../../../core/foundation/text/printable.ts';
import { parseWording } from '../../../../core/reference/clause-library/wording.ts';
import { readLogo } from '../images/logo.ts';
import { heading, paragraph, RULE, runs, sideBySide, TWIPS } from './docx-parts.ts';
import { tableXml } from './docx-table.ts';
import { watermarkOf } from './docx-watermark.ts';

type Part = Paragraph | Table;

const MARGIN = 880;
const PIXELS_PER_POINT = 4 / 3;
/** Stands for a table in the XML that the library writes. */
const TABLE_PLACE = 'headroom-table';

const font = { ascii: 'Calibri', hAnsi: 'Calibri', eastAsia: 'Yu Gothic', cs: 'Arial' };

// Sizes are in half points.
function stylesOf({ colour, language }: QuoteDocument): IStylesOptions {
  // Latin text that is marked as Japanese has its lines broken in the middle of words.
  const languages = language === 'ja' ? { value: 'en', eastAsia: 'ja-JP' } : { value: language };
  return {
    default: {
      document: { run: { font, size: 18, color: INK.text, language: languages } },
      heading1: {
        run: { font, size: 24, bold: true, color: colour },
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
}

const label = (text: string): Paragraph => paragraph(text, { style: 'Label' });

function logoOf(dataUrl: string, name: string): Paragraph {
  const { bytes: data, type, width, height } = readLogo(dataUrl);
  const transformation = { width: width * PIXELS_PER_POINT, height: height * PIXELS_PER_POINT };
  const image = new ImageRun({ data, type, transformation, altText: { name: 'Logo', description: name } });
  return new Paragraph({ children: [image], spacing: { after: 100 } });
}

function senderOf({ letterhead }: QuoteDocument): Paragraph[] {
  return [
    ...(letterhead.logo ? [logoOf(letterhead.logo, letterhead.name)] : []),
    paragraph(letterhead.name, {}, { bold: true, size: letterhead.logo ? 19 : 30 }),
    paragraph(letterhead.lines.join('\n'), { style: 'Small' }),
  ];
}

function addressesOf({ parties }: QuoteDocument): Paragraph[][] {
  return parties.map(({ role, name, lines }) => [
    label(role),
    paragraph(name, {}, { bold: true, size: 20 }),
    paragraph(lines.join('\n')),
  ]);
}

function cover(document: QuoteDocument): Part[] {
  const { title, reference, subject, colour } = document;
  return [
    ...senderOf(document),
    paragraph(`${title} ${reference}`, { spacing: { before: 3000 } }, { size: 28, color: INK.muted }),
    paragraph(subject, { spacing: { before: 200, after: 600 } }, { size: 52, bold: true, color: colour }),
    ...(addressesOf(document)[0] ?? []),
    new Paragraph({ pageBreakBefore: true }),
  ];
}

function opening(document: QuoteDocument, width: number): Part[] {
  const { title, reference, subject, facts, total, colour } = document;
  const name = [
    paragraph(title, { alignment: 'right' }, { size: 44, color: colour }),
    paragraph(reference, { alignment: 'right' }, { size: 20, color: INK.muted }),
  ];
  const figures = [
    ...facts.map((fact) => [label(fact.label), paragraph(fact.value)]),
    [label(total.label), paragraph(total.value, {}, { bold: true, size: 20, color: colour })],
  ];
  const accentRule = { ...RULE, size: 12, color: colour, space: 12 };
  return [
    sideBySide(width, 2, [[senderOf(document), name]]),
    paragraph(subject, { border: { top: accentRule }, spacing: { before: 220 } }, { size: 28, bold: true }),
    sideBySide(width, 3, [addressesOf(document)]),
    paragraph('', { border: { bottom: RULE } }),
    sideBySide(width, 4, batchesOf(figures, 4)),
  ];
}

function tableParts({ title, starts_page, highlight, notes }: TableBlock, colour: string): Part[] {
  const emphasis = { bold: true, color: colour };
  return [
    paragraph(title, { heading: 'Heading1', pageBreakBefore: starts_page }),
    new ImportedXmlComponent(TABLE_PLACE) as unknown as Table,
    ...(highlight ? [paragraph(highlight, { alignment: 'right', spacing: { before: 100 } }, emphasis)] : []),
    paragraph(notes.join('\n'), { style: 'Small', spacing: { before: 60 } }),
  ];
}

function wordingParts(wording: string): Paragraph[] {
  return parseWording(wording).map(
    ({ marker, spans }) =>
      new Paragraph({
        spacing: { before: 80 },
        bidirectional: isRightToLeft(spans.map(({ text }) => text).join('')) || undefined,
        indent: marker ? { left: 400, hanging: 320 } : undefined,
        children: [
          ...(marker ? [new TextRun({ children: [marker, new Tab()] })] : []),
          ...spans.flatMap(({ text, bold, italic }) => runs(text, { bold, italics: italic })),
        ],
      }),
  );
}

function linkParts({ label, url }: NonNullable<TextBlock['link']>): Paragraph[] {
  const children = [new ExternalHyperlink({ link: url, children: runs(url, { style: 'Hyperlink' }) })];
  return [paragraph(label, { style: 'Label', spacing: { before: 200 } }), new Paragraph({ children })];
}

function textParts({ title, passages, link }: TextBlock): Part[] {
  return [
    title ? heading(title) : paragraph(''),
    ...passages.flatMap(({ title, text }) => [
      ...(title ? [paragraph(title, { heading: 'Heading2' })] : []),
      ...wordingParts(text),
    ]),
    ...(link ? linkParts(link) : []),
  ];
}

function signatureParts({ title, instruction, signers }: SignaturesBlock, width: number): Part[] {
  const line = {
    style: 'Small',
    spacing: { before: 300 },
    tabStops: [{ type: 'right', position: width / 2 - 300, leader: 'underscore' }],
  } as const;
  const boxes = signers.map(({ name, blanks }) => [
    paragraph(name, {}, { bold: true }),
    ...blanks.map(
      (blank) => new Paragraph({ ...line, children: [new TextRun({ children: [`${blank} `, new Tab()] })] }),
    ),
  ]);
  return [heading(title), paragraph(instruction, { keepNext: true }), sideBySide(width, 2, [boxes]), paragraph('')];
}

function footer(document: QuoteDocument, width: number): Footer {
  const numbers: Record<string, string> = { '{page}': PageNumber.CURRENT, '{pages}': PageNumber.TOTAL_PAGES };
  const pieces = localeOf(document.language)
    .say('pageOf')
    .split(/(\{\w+\})/);
  const pageNumber = new TextRun({ children: [new Tab(), ...pieces.map((piece) => numbers[piece] ?? piece)] });
  const tabStops = [{ type: 'right', position: width }] as const;
  return new Footer({
    children: [new Paragraph({ style: 'Small', tabStops, children: [...runs(footerOf(document)), pageNumber] })],
  });
}

/** The whole file, with a placeholder for each table. */
function frameOf(document: QuoteDocument, orientation: keyof typeof TEXT_WIDTH): Promise<Uint8Array> {
  const { title, reference, watermark, colour, has_cover, blocks } = document;
  const width = TEXT_WIDTH[orientation] * TWIPS;
  function partsOf(block: Block): Part[] {
    if (block.kind === 'table') return tableParts(block, colour);
    return block.kind === 'text' ? textParts(block) : signatureParts(block, width);
  }
  const section = {
    properties: {
      page: {
        size: { width: 11_906, height: 16_838, orientation },
        margin: { top: MARGIN, left: MARGIN, right: MARGIN, bottom: 1080, header: 400, footer: 560 },
      },
    },
    headers: watermark ? { default: new Header({ children: [watermarkOf(watermark)] }) } : undefined,
    footers: { default: footer(document, width) },
    children: [...(has_cover ? cover(document) : []), ...opening(document, width), ...blocks.flatMap(partsOf)],
  };
  const styles = stylesOf(document);
  return Packer.toBuffer(
    new Document({ title: `${title} ${reference}`, creator: 'Headroom', styles, sections: [section] }),
  );
}

/** The library needs gigabytes for a long table, so tables are written as XML and compressed row by row. */
export async function renderDocx(document: QuoteDocument): Promise<Uint8Array> {
  const orientation = orientationOf(document.blocks);
  const tables = document.blocks.filter((block) => block.kind === 'table');
  function* bodyXml(frame: string): Generator<string> {
    for (const [index, text] of frame.split(`<${TABLE_PLACE}/>`).entries()) {
      yield text;
      const table = tables[index];
      if (table) yield* tableXml(table, TEXT_WIDTH[orientation], document.colour);
    }
  }
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of Object.entries(unzipSync(await frameOf(document, orientation)))) {
    if (name.endsWith('/')) continue;
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    if (name === 'word/document.xml') for (const xml of bodyXml(strFromU8(bytes))) file.push(strToU8(xml));
    else file.push(bytes);
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
