import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';

export const SECTION_LABELS = {
  introduction: "Seller's introduction",
  summary: 'Summary by year',
  products: 'Products and services',
  schedule: 'Invoice schedule',
  delivery: 'Delivery',
  terms: 'Terms and conditions',
  signatures: 'Signatures',
  calculation: 'Appendix with the arithmetic',
} as const;
export type SectionName = keyof typeof SECTION_LABELS;

/** An acceptance binds the buyer to these, so every template has them. */
export const REQUIRED_SECTIONS: readonly SectionName[] = ['products', 'terms'];

/** None is a channel rate or another party's price, so no template can show one. */
export const COLUMN_LABELS = {
  sku: 'SKU',
  description: 'Description',
  unit_price: 'Unit price',
  list_price: 'List price',
  saving: 'Saving',
} as const;
export type ColumnName = keyof typeof COLUMN_LABELS;

export const HEX_COLOUR = /^#[\da-f]{6}$/i;

/** The contrast with white that WCAG asks of small text. */
const MIN_CONTRAST = 4.5;

function contrastWithWhite(colour: string): number {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return 1.05 / (luminance + 0.05);
}

export const layoutSchema = z.object({
  colour: z
    .string()
    .trim()
    .regex(HEX_COLOUR, { error: 'Enter a colour such as #0f4c81.', abort: true })
    .refine(
      (colour) => contrastWithWhite(colour) >= MIN_CONTRAST,
      'Choose a darker colour. Headings in this one would be hard to read on white paper.',
    ),
  has_cover: z.boolean(),
  /** In printing order. */
  sections: z
    .array(keysOf(SECTION_LABELS))
    .max(50)
    .refine((sections) => new Set(sections).size === sections.length, 'List each section once.')
    .refine(
      (sections) => REQUIRED_SECTIONS.every((section) => sections.includes(section)),
      'Every template has the products and the terms.',
    ),
  columns: z.array(keysOf(COLUMN_LABELS)).max(50),
});
/** What a template decides about a document. */
export type Layout = z.infer<typeof layoutSchema>;

export const BUILT_IN_LAYOUT: Layout = {
  colour: '#0f4c81',
  has_cover: false,
  sections: ['introduction', 'summary', 'products', 'schedule', 'delivery', 'terms', 'signatures'],
  columns: ['sku', 'description', 'unit_price', 'list_price', 'saving'],
};
