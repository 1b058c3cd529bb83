import type { Block, TableBlock, TextBlock } from '../../../../core/features/documents/blocks.ts';
import { localeOf } from '../../../../core/features/documents/messages/locale.ts';
import { footerOf, INK, type QuoteDocument } from '../../../../core/features/documents/model.ts';
import { DETAIL_SCALE, fitTable, orientationOf, TEXT_WIDTH } from '../../../../core/features/documents/page-fit.ts';
import { SIGNATURE_BOX } from '../../../../core/features/documents/signature.ts';
import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import { isRightToLeft, printable } from '../../../../core/foundation/text/printable.ts';
import { parseWording } from '../../../../core/reference/clause-library/wording.ts';

/** Typst holds about 150 kB for each row until its pages are written, so a long table is drawn in parts. */
const ROWS_PER_PART = 1000;

/** Typst never breaks a word. Scripts that are written without spaces have their own rules, and are left alone. */
const OVERLONG_WORD = /[!-,.0-~\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}]{32,}/gu;
const ZERO_WIDTH_SPACE = '\u200b';
const SHORT_AND_PLAIN = /^[ -~]{0,31}$/;
/** It fits on a line, and must be copied exactly. */
const HASH = /^[\da-f]{64}$/;

function typeset(key: string, value: unknown): unknown {
  if (typeof value !== 'string' || key === 'url' || SHORT_AND_PLAIN.test(value) || HASH.test(value)) return value;
  return printable(value).replace(OVERLONG_WORD, (word) => word.replace(/.{16}(?=.)/gu, `$&${ZERO_WIDTH_SPACE}`));
}

function textInput({ passages, link, ...block }: TextBlock): object {
  const paragraphsOf = (wording: string): object[] =>
    parseWording(wording).map((paragraph) => ({
      ...paragraph,
      is_rtl: isRightToLeft(paragraph.spans.map(({ text }) => text).join('')),
    }));
  return {
    ...block,
    passages: passages.map(({ title, text }) => ({ title, paragraphs: paragraphsOf(text) })),
    link: link && { ...link, text: link.url },
  };
}

/** Only the first piece has the title, and only the last has what follows the table. */
function tablePieces(table: TableBlock, width: number): object[] {
  const whole = { ...table, ...fitTable(table, width) };
  return batchesOf(table.rows, ROWS_PER_PART).map((rows, index, all) => ({
    ...whole,
    rows,
    ...(index > 0 && { title: null }),
    ...(index < all.length - 1 && { notes: [], highlight: undefined }),
  }));
}

function partsOf(blocks: readonly Block[], width: number): object[][] {
  const parts: object[][] = [[]];
  for (const block of blocks) {
    const [first = block, ...rest] =
      block.kind === 'table' ? tablePieces(block, width) : [block.kind === 'text' ? textInput(block) : block];
    parts.at(-1)?.push(first);
    parts.push(...rest.map((piece) => [piece]));
  }
  return parts;
}

/** For each part of the document, a function that gives the JSON that `document.typ` reads. */
export function typstInputs(document: QuoteDocument, logo_width: number | null): ((pagesBefore: number) => string)[] {
  const { title, reference, subject, watermark, parties, facts, total, language, colour, has_cover } = document;
  const orientation = orientationOf(document.blocks);
  const parts = partsOf(document.blocks, TEXT_WIDTH[orientation]);
  const heading = {
    title,
    reference,
    subject,
    parties,
    facts,
    total,
    letterhead: { ...document.letterhead, logo: null },
  };
  const look = {
    language,
    colour,
    has_cover,
    logo_width,
    ink: INK,
    detail_scale: DETAIL_SCALE,
    signature_box: SIGNATURE_BOX,
  };
  const page = {
    watermark,
    is_landscape: orientation === 'landscape',
    footer: footerOf(document),
    // A part cannot know how many pages will follow it.
    page_label: localeOf(language).say(parts.length > 1 ? 'page' : 'pageOf'),
  };
  return parts.map(
    (blocks) => (pages_before) => JSON.stringify({ ...heading, ...look, ...page, blocks, pages_before }, typeset),
  );
}
