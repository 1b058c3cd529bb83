const MAX_NAME_LENGTH = 150;

/** Letters, digits, hyphens and inner dots stay; every other character becomes an underscore. */
export function cleanFileName(name: string): string {
  const cleaned = name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}.-]|^\.|\.$|\.(?=\.)/gu, '_');
  // The end is kept, since it holds the extension.
  return Array.from(cleaned).slice(-MAX_NAME_LENGTH).join('') || 'file';
}
