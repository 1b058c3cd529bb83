// A clause's wording is plain text with a little formatting: a blank line between paragraphs, "- " or "1. " before an
// item, **bold** and *italic*. A single line break is kept, and a backslash takes the next sign literally.

import { printable } from '../../foundation/text/printable.ts';

export interface TextRun {
  text: string;
  bold: boolean;
  italic: boolean;
}

export interface Block {
  /** A bullet or a number, for an item of a list. */
  marker: string | null;
  spans: TextRun[];
}

// A list that is pasted from a word processor brings its own bullets.
const ITEM = /^(?:[-•·▪■➢]|(\d{1,3}\.))[ \t]+/;
const TOKEN = /\\[\\*.-]|\*\*|\*|[^\\*]+|\\/g;

/** A mark without a partner, or with a space on its inner side, is an ordinary asterisk. */
function pairedMarks(tokens: readonly string[]): Set<number> {
  const paired = new Set<number>();
  const opened = new Map<string, number>();
  for (const [index, token] of tokens.entries()) {
    if (token !== '*' && token !== '**') continue;
    const opening = opened.get(token);
    if (opening !== undefined && /\S$/.test(tokens[index - 1] ?? '')) {
      paired.add(opening).add(index);
      opened.delete(token);
    } else if (/^\S/.test(tokens[index + 1] ?? '')) opened.set(token, index);
  }
  return paired;
}

function spansOf(source: string): TextRun[] {
  const tokens = source.match(TOKEN) ?? [];
  const marks = pairedMarks(tokens);
  const spans: TextRun[] = [];
  let [bold, italic] = [false, false];
  for (const [index, token] of tokens.entries()) {
    if (marks.has(index)) {
      if (token === '**') bold = !bold;
      else italic = !italic;
      continue;
    }
    const text = token.startsWith('\\') ? token.slice(-1) : token;
    const last = spans.at(-1);
    if (last?.bold === bold && last.italic === italic) last.text += text;
    else spans.push({ text, bold, italic });
  }
  return spans;
}

export function parseWording(wording: string): Block[] {
  return printable(wording)
    .split(/\n[ \t\r]*\n|\n(?=(?:[-•·▪■➢]|\d{1,3}\.)[ \t])/)
    .map((source) =>
      source
        .replace(/ +/g, ' ')
        .replace(/ ?\n ?/g, '\n')
        .trim(),
    )
    .filter(Boolean)
    .map((source) => {
      const item = ITEM.exec(source);
      return { marker: item && (item[1] ?? '•'), spans: spansOf(source.slice(item?.[0].length)) };
    });
}

/** Makes any text safe to put inside wording, where it then reads as it is. */
export function escapeWording(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\*]/g, '\\$&')
    .replace(/^(\d*)([.-])/, '$1\\$2');
}

/** The words without their formatting, one block to a line. */
export function plainText(wording: string): string {
  return parseWording(wording)
    .map(({ marker, spans }) => (marker ? `${marker} ` : '') + spans.map(({ text }) => text).join(''))
    .join('\n');
}
