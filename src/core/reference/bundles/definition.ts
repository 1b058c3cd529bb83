import * as z from 'zod';
import { keysOf, nameSchema, percentSchema } from '../../foundation/api/schemas.ts';
import { formatCount } from '../../foundation/text/words.ts';
import { skuSchema } from '../catalog/product.ts';
import {
  type Configuration,
  MAX_CONSTRAINTS,
  MAX_OPTION_QUANTITY,
  MAX_OPTIONS,
  MAX_RESOURCE_AMOUNT,
  MAX_RESOURCES,
  type Model,
} from '../configurator/model.ts';

const MAX_QUESTIONS = 10;

/** Names a part of a bundle from one version to the next. Users never see it. */
export const partIdSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][^\p{C}]{0,199}$/u, 'An id starts with a letter or a digit, and has at most 200 characters.');

function wholeNumber(least: number, most: number): z.ZodInt {
  return z
    .int('Enter a whole number.')
    .min(least, `Enter ${least} or more.`)
    .max(most, `Enter at most ${formatCount(most)}.`);
}

const amountSchema = wholeNumber(0, MAX_RESOURCE_AMOUNT);
const amountsSchema = z.record(partIdSchema, amountSchema).default({});

export const resourceSchema = z.object({
  id: partIdSchema,
  /** As it reads after a number, such as "slots". */
  name: nameSchema,
  /** As it reads after 1. When it is empty, the name is used. */
  singular: z.string().trim().max(200).default(''),
  /** What the bundle has before any option is chosen. */
  provided: amountSchema,
});
export type BundleResource = z.infer<typeof resourceSchema>;

export const bundleOptionSchema = z
  .object({
    id: partIdSchema,
    sku: skuSchema,
    min_quantity: wholeNumber(1, MAX_OPTION_QUANTITY).default(1),
    max_quantity: wholeNumber(1, MAX_OPTION_QUANTITY).default(1),
    default_quantity: wholeNumber(0, MAX_OPTION_QUANTITY).default(0),
    /** False when the quantity is for the whole line, however many bundles it has. */
    multiplies: z.boolean().default(true),
    /** The discount that policy grants inside this bundle. At 100 the option is included. */
    promotion_pct: percentSchema.default('0'),
    uses: amountsSchema,
    provides: amountsSchema,
  })
  .refine(({ min_quantity, max_quantity }) => min_quantity <= max_quantity, {
    path: ['max_quantity'],
    message: 'The largest quantity is below the smallest.',
  });
export type BundleOption = z.infer<typeof bundleOptionSchema>;

export const bundleGroupSchema = z
  .object({
    id: partIdSchema,
    name: nameSchema,
    /** The option that must be chosen for this group to apply. */
    parent: partIdSchema.nullable().default(null),
    min: wholeNumber(0, MAX_OPTIONS).default(0),
    max: wholeNumber(1, MAX_OPTIONS).nullable().default(null),
    options: z.array(bundleOptionSchema).max(MAX_OPTIONS),
  })
  .refine(({ min, max }) => max === null || min <= max, {
    path: ['max'],
    message: 'The maximum number of options is below the minimum.',
  });
export type BundleGroup = z.infer<typeof bundleGroupSchema>;

export const constraintSchema = z
  .object({
    id: partIdSchema,
    when_all: z.array(partIdSchema).max(MAX_OPTIONS),
    then_any: z.array(partIdSchema).max(MAX_OPTIONS),
    /** Why, for the seller. When it is empty, the constraint is put into words. */
    message: z.string().trim().max(300).default(''),
  })
  .refine(({ when_all, then_any }) => when_all.length + then_any.length > 0, {
    path: ['when_all'],
    message: 'Choose at least one option.',
  });
export type BundleConstraint = z.infer<typeof constraintSchema>;

export const QUESTION_KIND_LABELS = { AMOUNT: 'A number', YES_NO: 'Yes or no' } as const;

/** Bundles of one family that ask a question in the same words share its answer. */
export const questionSchema = z.object({
  id: partIdSchema,
  label: nameSchema,
  kind: keysOf(QUESTION_KIND_LABELS),
  resource: partIdSchema,
  /** How much of the resource is needed for a yes, or for each 1 of the answer. */
  amount: wholeNumber(1, MAX_OPTION_QUANTITY).default(1),
});
export type BundleQuestion = z.infer<typeof questionSchema>;

/** The configurator's model, with the SKUs, names, defaults and discounts that the product needs. */
export const bundleDefinitionSchema = z.object({
  groups: z.array(bundleGroupSchema).max(MAX_OPTIONS),
  constraints: z.array(constraintSchema).max(MAX_CONSTRAINTS).default([]),
  resources: z.array(resourceSchema).max(MAX_RESOURCES).default([]),
  questions: z.array(questionSchema).max(MAX_QUESTIONS).default([]),
});
export type BundleDefinition = z.infer<typeof bundleDefinitionSchema>;

export const EMPTY_DEFINITION: BundleDefinition = { groups: [], constraints: [], resources: [], questions: [] };

export const bundleSchema = z.object({
  sku: z.string(),
  /** Counts the bundle's publications. */
  number: z.int(),
  definition: bundleDefinitionSchema,
});
export type Bundle = z.infer<typeof bundleSchema>;

export function optionsIn({ groups }: BundleDefinition): BundleOption[] {
  return groups.flatMap(({ options }) => options);
}

/** Reads a configuration, or an option's resources. Ids come from users, so "constructor" may be one. */
export function amountOf(amounts: Readonly<Record<string, number>>, id: string): number {
  return Object.hasOwn(amounts, id) ? (amounts[id] ?? 0) : 0;
}

export function toModel({ groups, constraints, resources }: BundleDefinition): Model {
  return { groups, constraints, provides: Object.fromEntries(resources.map(({ id, provided }) => [id, provided])) };
}

/** As the admin wrote it, valid or not. */
export function defaultsOf(definition: BundleDefinition): Configuration {
  const defaults = optionsIn(definition).filter(({ default_quantity }) => default_quantity > 0);
  return Object.fromEntries(defaults.map(({ id, default_quantity }) => [id, default_quantity]));
}

/** The option, and all options of the groups under it. */
export function optionsUnder({ groups }: BundleDefinition, ids: Iterable<string>): Set<string> {
  const found = new Set(ids);
  for (let size = 0; size < found.size;) {
    size = found.size;
    for (const { parent, options } of groups) {
      if (parent !== null && found.has(parent)) for (const { id } of options) found.add(id);
    }
  }
  return found;
}
