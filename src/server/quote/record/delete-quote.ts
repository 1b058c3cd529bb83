import type { Context } from '../../foundation/platform/context.ts';

/** Only for a record that was imported wrongly: any other quote is archived. Its audit entries stay. */
export async function deleteQuote(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .deleteFrom('files')
    .where('id', 'in', (eb) => eb.selectFrom('quote_attachments').select('file_id').where('quote_id', '=', id))
    .execute();
  await ctx.db.deleteFrom('quotes').where('id', '=', id).execute();
}
