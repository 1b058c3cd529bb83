import { expect, test } from 'vitest';
import { translatedName } from './default-names.ts';

test.each([
  ['Change of C-1001', 'de', 'Änderung von C-1001'],
  ['Early renewal of EX-2041', 'fr', 'Renouvellement anticipé de EX-2041'],
  ['Renewal of C-1, C-2, 3 años', 'es', 'Renovación de C-1, C-2, 3 años'],
  ['Copy of True-up of 00000123', 'ja', '00000123の超過利用分の精算のコピー'],
  ['Musterwerke: Renewal of C-7', 'de', 'Musterwerke: Verlängerung von C-7'],
  ['Copy of $& {}', 'de', 'Kopie von $& {}'],
  ['Renewal of the estate', 'de', 'Renewal of the estate'],
  ['Change of 200 sensors', 'de', 'Change of 200 sensors'],
  ['Upsell of C-1', 'en', 'Upsell of C-1'],
] as const)('"%s" in %s is "%s"', (name, language, printed) => {
  expect(translatedName(name, language)).toBe(printed);
});
