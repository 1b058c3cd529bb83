import { sql } from 'kysely';
import * as z from 'zod';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { nameSchema, userEmailSchema } from '../../../core/foundation/api/schemas.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { createFamily, savePortfolio, saveProduct } from '../../../core/reference/catalog/admin-operations.ts';
import { productValuesSchema } from '../../../core/reference/catalog/product-values.ts';
import { can, type Capability } from '../../../core/reference/identity/capabilities.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { addDisabledUser } from '../../reference/identity/save-user.ts';
import { inStableOrder, type Mention, naming } from './areas/area.ts';
import { perform } from './areas/perform.ts';

export const PREREQUISITES = 'prerequisites';

/** The products, families and people that the other files name. Only those that an installation lacks are added. */
export const prerequisitesSchema = z.strictObject({
  families: z.array(z.strictObject({ name: nameSchema, portfolio: nameSchema })).default([]),
  products: z.array(productValuesSchema).default([]),
  people: z.array(z.strictObject({ email: userEmailSchema, name: nameSchema })).default([]),
});
export type Prerequisites = z.infer<typeof prerequisitesSchema>;

const namesOf = (mentions: readonly Mention[], kind: Mention['kind']): string[] =>
  mentions.flatMap((mention) => (mention.kind === kind ? mention.name : []));

const anyOf = (column: string, names: readonly string[]): ReturnType<typeof sql<boolean>> =>
  sql<boolean>`${sql.ref(column)} = any(${names}::text[])`;

/** Those of them that this installation has, with the support and the family of each product. */
export async function loadPrerequisites({ db }: Context, mentions: readonly Mention[]): Promise<Prerequisites> {
  const isNamed = anyOf('sku', namesOf(mentions, 'product'));
  const products = await db
    .selectFrom('products')
    .selectAll()
    .where(sql<boolean>`${isNamed} or sku in (select support_sku from products where ${isNamed})`)
    .execute();
  const families = await db
    .selectFrom('product_families')
    .select(['name', 'portfolio'])
    .where(anyOf('name', [...namesOf(mentions, 'family'), ...products.map(({ family }) => family)]))
    .execute();
  const people = await db
    .selectFrom('users')
    .select(['email', 'name'])
    .where(anyOf('email', namesOf(mentions, 'person')))
    .execute();
  return {
    families: inStableOrder(families, ({ name }) => name),
    products: inStableOrder(products, ({ sku }) => sku).map((product) => productValuesSchema.parse(product)),
    people: inStableOrder(people, ({ email }) => email),
  };
}

function mentionsWithin({ families, products, people }: Prerequisites): Mention[] {
  return [
    ...families.map(({ name }): Mention => ({ kind: 'family', name })),
    ...products.map(({ sku }): Mention => ({ kind: 'product', name: sku })),
    ...people.map(({ email }): Mention => ({ kind: 'person', name: email })),
  ];
}

const keyOf = ({ kind, name }: Mention): string => `${kind} ${name}`;

export interface Lacking {
  /** What the files describe well enough for it to be added. */
  addable: Prerequisites;
  missing: Mention[];
}

/** `clauses` has the titles that there will be once the files are applied. */
export async function findLacking(
  ctx: Context,
  mentions: readonly Mention[],
  described: Prerequisites,
  clauses: ReadonlySet<string>,
): Promise<Lacking> {
  const named = new Set(mentions.map(keyOf));
  const had = new Set(
    mentionsWithin(await loadPrerequisites(ctx, [...mentions, ...mentionsWithin(described)])).map(keyOf),
  );
  const isWanted = (kind: Mention['kind'], name: string): boolean =>
    named.has(keyOf({ kind, name })) && !had.has(keyOf({ kind, name }));

  // A product that is added brings its support, and both bring their families.
  for (const kind of ['product', 'family'] as const) {
    for (const { support_sku, family } of described.products.filter(({ sku }) => isWanted('product', sku)))
      named.add(keyOf({ kind, name: kind === 'product' ? (support_sku ?? '') : family }));
  }
  const addable = {
    families: described.families.filter(({ name }) => isWanted('family', name)),
    products: described.products.filter(({ sku }) => isWanted('product', sku)),
    people: described.people.filter(({ email }) => isWanted('person', email)),
  };
  const added = new Set(mentionsWithin(addable).map(keyOf));
  const isMissing = (mention: Mention): boolean =>
    mention.kind === 'clause' ? !clauses.has(mention.name) : !had.has(keyOf(mention)) && !added.has(keyOf(mention));
  return {
    addable,
    missing: [...groupBy(mentions.filter(isMissing), keyOf).values()].flatMap((same) => same.slice(0, 1)),
  };
}

export function addableInWords({ families, products, people }: Prerequisites): string[] {
  return [
    ...families.map(({ name }) => `The product family ${name}. Applying adds it.`),
    ...products.map(({ sku, name }) => `The product ${sku}, ${name}. Applying adds it, without a price.`),
    ...people.map(({ email }) => `The user ${email}. Applying adds them, disabled and without roles.`),
  ];
}

const NOUNS = { product: 'product', family: 'product family', person: 'user', clause: 'clause' };

export const missingInWords = ({ kind, name }: Mention): string =>
  `The files name the ${NOUNS[kind]} "${name}", which this installation lacks. Add it first.`;

function requireRole({ actor }: Context, capability: Capability, what: string): void {
  if (actor && !can(actor, capability))
    throw new AppError('FORBIDDEN', `Your roles do not allow adding ${what}. Have them added first.`);
}

export async function addPrerequisites(ctx: Context, { families, products, people }: Prerequisites): Promise<void> {
  if (families.length + products.length > 0)
    requireRole(ctx, 'manage_catalog', 'the products and families that are lacking');
  if (people.length > 0) requireRole(ctx, 'manage_users', 'the users who are lacking');
  for (const family of families) {
    const portfolio = await ctx.db
      .selectFrom('product_portfolios')
      .select('name')
      .where('name', '=', family.portfolio)
      .executeTakeFirst();
    if (!portfolio) await naming(family.portfolio, () => perform(ctx, savePortfolio, { name: family.portfolio }));
    await naming(family.name, () => perform(ctx, createFamily, family));
  }
  const supportFirst = products.toSorted(
    (left, right) => Number(right.percent_of_parent) - Number(left.percent_of_parent),
  );
  for (const product of supportFirst) await naming(product.sku, () => perform(ctx, saveProduct, product));
  for (const person of people) await addDisabledUser(ctx, person);
}
