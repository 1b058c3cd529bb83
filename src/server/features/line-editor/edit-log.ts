import type { Command } from '../../../core/features/line-editor/commands.ts';
import type { Remembered } from '../../../core/features/line-editor/remembered-lines.ts';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';

export async function versionMadeBy(ctx: Context, quoteId: string, key: string): Promise<number | undefined> {
  const edit = await ctx.db
    .selectFrom('quote_edits')
    .select('version')
    .where('quote_id', '=', quoteId)
    .where('key', '=', key)
    .executeTakeFirst();
  return edit?.version;
}

export async function lastEditorOf(ctx: Context, { id, version }: Quote): Promise<string | null> {
  const edit = await ctx.db
    .selectFrom('quote_edits')
    .select('actor_name')
    .where('quote_id', '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
  return edit?.actor_name ?? null;
}

/**
 * The remembered lines are dropped after any change other than an edit, such as a new co-term date, because it may have
 * changed what a contract grants.
 */
export async function loadRemembered(ctx: Context, { id, version }: Quote): Promise<Remembered> {
  const edit = await ctx.db
    .selectFrom('quote_edits')
    .select('grants')
    .where('quote_id', '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
  return new Map(edit?.grants.map((line) => [line.id, line]));
}

interface Edit {
  key: string;
  version: number;
  commands: Command[];
  remembered: Remembered;
}

export async function logEdit(
  ctx: UserContext,
  quote: Quote,
  { key, version, commands, remembered }: Edit,
): Promise<void> {
  await ctx.db
    .updateTable('quote_edits')
    .set({ grants: json([]) })
    .where('quote_id', '=', quote.id)
    .where('version', '=', quote.version)
    .execute();
  await ctx.db
    .insertInto('quote_edits')
    .values({
      quote_id: quote.id,
      key,
      version,
      at: ctx.now(),
      actor_name: nameOfActor(ctx.actor),
      commands: json(commands),
      grants: json([...remembered.values()]),
    })
    .execute();
}
