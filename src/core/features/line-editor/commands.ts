import * as z from 'zod';
import { idSchema } from '../../foundation/api/schemas.ts';
import { lineValuesSchema, optionPlaceSchema, quoteLineSchema } from '../../quote/line.ts';
import { MAX_LINES } from '../../reference/pricing/model/types.ts';
import { fieldValuesSchema } from '../../reference/quote-fields/fields.ts';

export const TOO_MANY_LINES = 'A quote holds at most 10,000 lines.';

const values = lineValuesSchema.shape;

/** Null clears a value. `quantity` and `quantities` replace each other. */
const lineChangesSchema = z.strictObject({
  sort_key: values.sort_key.optional(),
  section: values.section.nullable(),
  quantity: values.quantity.nullable(),
  quantities: values.quantities.nullable(),
  start_date: values.start_date.nullable(),
  end_date: values.end_date.nullable(),
  unit_list_price: values.unit_list_price.nullable(),
  discount_pct: values.discount_pct.nullable(),
  reseller_pct: values.reseller_pct.nullable(),
  distributor_pct: values.distributor_pct.nullable(),
  uplift_pct: values.uplift_pct.nullable(),
  parent_id: values.parent_id.nullable(),
  bundle_number: values.bundle_number.nullable(),
  option_quantity: values.option_quantity.nullable(),
});
export type LineChanges = z.infer<typeof lineChangesSchema>;

/** The values of a line that a seller may change. */
export const LINE_VALUES = lineChangesSchema.keyof().options;
export type LineValue = (typeof LINE_VALUES)[number];

const newLineSchema = z.strictObject({
  ...values,
  ...optionPlaceSchema.shape,
  id: idSchema,
  sku: quoteLineSchema.shape.sku,
});
export type NewLine = z.infer<typeof newLineSchema>;

const many = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(MAX_LINES, TOO_MANY_LINES);

/** Every edit is a list of these commands, whether it comes from typing, pasting, undo, merging or the API. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set_fields'), fields: fieldValuesSchema }),
  z.object({ type: z.literal('add_lines'), lines: many(newLineSchema) }),
  z.object({ type: z.literal('update_lines'), lines: many(lineChangesSchema.extend({ id: idSchema })) }),
  z.object({ type: z.literal('remove_lines'), ids: many(idSchema) }),
]);
export type Command = z.infer<typeof commandSchema>;
