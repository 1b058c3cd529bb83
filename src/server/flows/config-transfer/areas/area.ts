import * as z from 'zod';
import { byName, type Part } from '../../../../core/features/config-transfer/compare-parts.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { isSame } from '../../../../core/foundation/collections/is-same.ts';
import { type ConditionField, type ConditionGroup, predicatesOf } from '../../../../core/reference/conditions/tree.ts';
import type { Capability } from '../../../../core/reference/identity/capabilities.ts';
import type { Context } from '../../../foundation/platform/context.ts';

/** Something outside an area that the area names, and cannot be applied without. */
export interface Mention {
  kind: 'product' | 'family' | 'person' | 'clause';
  name: string;
}

/** One file of an export. The command line has no actor, and may do everything. */
export interface Area<Value = unknown> {
  /** The file's name, without `.json`. */
  name: string;
  label: string;
  needs: Capability;
  schema: z.ZodType<Value>;
  load(ctx: Context): Promise<Value>;
  /** `incoming` is what the files hold, whichever side is being described. */
  parts(value: Value, fields: readonly ConditionField[], incoming: Value): Part[];
  mentions?(value: Value): Mention[];
  /** Refuses files that this user may not even compare. */
  admit?(ctx: Context, incoming: Value): void;
  /** Lists what an outside system lacks. It runs outside any transaction, and never prevents applying. */
  lacksOutside?(ctx: Context, present: Value, incoming: Value): Promise<string[]>;
  apply(ctx: Context, incoming: Value): Promise<void>;
  /** Runs once every area is applied, to remove whatever the later areas still needed until then. */
  finish?(ctx: Context, incoming: Value): Promise<void>;
}

export const mentionsOf = (kind: Mention['kind'], names: readonly string[]): Mention[] =>
  names.map((name) => ({ kind, name }));

const MENTIONED_BY: Record<string, Mention['kind'] | undefined> = {
  sku: 'product',
  skus: 'product',
  family: 'family',
  families: 'family',
  clauses: 'clause',
};

export function mentionsIn(condition: ConditionGroup): Mention[] {
  return predicatesOf(condition).flatMap(({ field, value }) => {
    const kind = MENTIONED_BY[field];
    return kind && value != null ? mentionsOf(kind, [value].flat().map(String)) : [];
  });
}

/** Puts the name of what was being applied before the message of a refusal. */
export async function naming(what: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof AppError) || error.code === 'UNAVAILABLE') throw error;
    throw new AppError('REFUSED', `${what}: ${error.message}`);
  }
}

interface ListArea<Item, Stored extends Item> extends Pick<Area, 'name' | 'label' | 'needs'> {
  item: z.ZodObject & z.ZodType<Item>;
  /** In the order of the file. Each may have more than the file holds, such as its id and version. */
  list(ctx: Context): Promise<Stored[]>;
  nameOf(item: Item): string;
  words(item: Item, fields: readonly ConditionField[]): string;
  mentions?(item: Item): Mention[];
  isKept?(item: Item): boolean;
  save(ctx: Context, item: Item, stored: Stored | undefined): Promise<unknown>;
  remove(ctx: Context, stored: Stored): Promise<unknown>;
  /** For a list whose order matters. It is given the stored items in their new order. */
  reorder?(ctx: Context, stored: Stored[]): Promise<unknown>;
}

/** An area that is a list of named items, each of which is added, changed or removed by itself. */
export function listArea<Item, Stored extends Item>(list: ListArea<Item, Stored>): Area<Item[]> {
  const { name, label, needs } = list;
  const nameOf = (item: Item): string => list.nameOf(item);
  const portable = (stored: Stored): Item => list.item.parse(stored);
  const loadByName = async (ctx: Context): Promise<Map<string, Stored>> => byName(await list.list(ctx), nameOf);
  return {
    ...{ name, label, needs },
    schema: z.array(list.item.strict() as unknown as z.ZodType<Item>),
    load: async (ctx) => (await list.list(ctx)).map(portable),
    parts: (items, fields) =>
      items.map((item) => ({
        name: nameOf(item),
        value: item,
        words: list.words(item, fields),
        orderedAmong: list.reorder && label.toLowerCase(),
        isKept: list.isKept?.(item),
      })),
    mentions: (items) => items.flatMap((item) => list.mentions?.(item) ?? []),
    async apply(ctx, items) {
      const [present, incoming] = [await loadByName(ctx), byName(items, nameOf)];
      for (const [key, stored] of present) {
        if (!incoming.has(key) && !list.isKept?.(stored)) await naming(key, () => list.remove(ctx, stored));
      }
      for (const [key, item] of incoming) {
        const stored = present.get(key);
        if (!stored || !isSame(portable(stored), item)) await naming(key, () => list.save(ctx, item, stored));
      }
      if (!list.reorder) return;
      const saved = await loadByName(ctx);
      if (isSame([...saved.keys()], [...incoming.keys()])) return;
      await list.reorder(
        ctx,
        [...incoming.keys()].flatMap((key) => saved.get(key) ?? []),
      );
    },
  };
}

/**
 * An order that depends neither on the database's collation nor on which of two items with the same name was made
 * first.
 */
export function inStableOrder<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items.toSorted((left, right) => Number(keyOf(left) > keyOf(right)) - Number(keyOf(left) < keyOf(right)));
}
