/** Word stores the bullets of its Symbol and Wingdings fonts as private characters, which no other font has. */
const WORD_BULLETS: Readonly<Record<string, string>> = {
  '\uf0b7': '•',
  '\uf0a7': '▪',
  '\uf06e': '■',
  '\uf076': '❖',
  '\uf0a8': '□',
  '\uf0d8': '➢',
  '\uf0e0': '→',
  '\uf0fc': '✓',
};

/** Pasted text as it should be drawn: without control characters, and with ordinary bullets and line breaks. */
export function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n|[\r\v\u2028\u2029]/g, '\n')
    .replace(/[\uf000-\uf0ff]/g, (character) => WORD_BULLETS[character] ?? character)
    .replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[\u200b\ufeff]/g, '');
}

const FIRST_LETTER_IS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** A paragraph runs in the direction of its first letter. */
export function isRightToLeft(text: string): boolean {
  return FIRST_LETTER_IS_RIGHT_TO_LEFT.test(text);
}
