import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { compareParts } from '../../../core/features/config-transfer/compare-parts.ts';
import { configApplied } from '../../../core/features/config-transfer/events.ts';
import { changeCount } from '../../../core/features/config-transfer/in-words.ts';
import type { ConfigChange, ConfigDifference } from '../../../core/features/config-transfer/operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { record } from '../../foundation/audit/record.ts';
import { type Context, inSnapshot, inTransaction } from '../../foundation/platform/context.ts';
import { loadLibrary } from '../../reference/clause-library/library.ts';
import { loadWordingFields } from '../../reference/facts/fact-fields.ts';
import { AREAS } from './areas/all-areas.ts';
import { type Area, naming } from './areas/area.ts';
import { clausesArea } from './areas/clauses.ts';
import { type ConfigFiles, fileNameOf, readFile, writeFile } from './files.ts';
import {
  addableInWords,
  addPrerequisites,
  findLacking,
  type Lacking,
  loadPrerequisites,
  missingInWords,
  PREREQUISITES,
  type Prerequisites,
  prerequisitesSchema,
} from './prerequisites.ts';

/** An export, read and checked. An area that it has no file for is left alone. */
export interface Incoming {
  values: Map<Area, unknown>;
  prerequisites: Prerequisites;
}

interface Comparison {
  area: Area;
  present: unknown;
  value: unknown;
  changes: ConfigChange[];
}

interface Plan extends Lacking {
  differing: Comparison[];
}

export function areasOpenTo({ actor }: Context): Area[] {
  return AREAS.filter(({ needs }) => !actor || can(actor, needs));
}

function areasNamed(ctx: Context, fileNames: readonly string[]): Area[] {
  const known = [...AREAS.map(({ name }) => name), PREREQUISITES].map(fileNameOf);
  const unknown = fileNames.filter((name) => !known.includes(name));
  if (unknown.length > 0)
    throw new AppError(
      'VALIDATION',
      `Headroom does not know ${listOf(unknown, 'or')}. The files are ${listOf(known)}.`,
    );
  const areas = AREAS.filter(({ name }) => fileNames.includes(fileNameOf(name)));
  if (areas.length === 0) throw new AppError('VALIDATION', `There is no configuration file here, such as ${known[0]}.`);
  const closed = areas.filter((area) => !areasOpenTo(ctx).includes(area)).map(({ name }) => fileNameOf(name));
  if (closed.length > 0)
    throw new AppError(
      'FORBIDDEN',
      `Your roles do not cover ${listOf(closed, 'or')}. Leave that out, or ask its admin.`,
    );
  return areas;
}

export function exportFiles(ctx: Context, names?: readonly string[]): Promise<ConfigFiles> {
  return inSnapshot(ctx, async (ctx) => {
    const files: ConfigFiles = {};
    const mentions = [];
    for (const area of names ? areasNamed(ctx, names.map(fileNameOf)) : areasOpenTo(ctx)) {
      const value = await area.load(ctx);
      files[fileNameOf(area.name)] = writeFile(area.schema, value);
      mentions.push(...(area.mentions?.(value) ?? []));
    }
    return {
      ...files,
      [fileNameOf(PREREQUISITES)]: writeFile(prerequisitesSchema, await loadPrerequisites(ctx, mentions)),
    };
  });
}

export function readIncoming(ctx: Context, files: ConfigFiles): Incoming {
  const read = <Value>({ name, schema }: Pick<Area<Value>, 'name' | 'schema'>): Value =>
    readFile(fileNameOf(name), schema, files[fileNameOf(name)] ?? Buffer.from('{}'));
  const values = new Map(areasNamed(ctx, Object.keys(files)).map((area) => [area, read(area)]));
  for (const [area, value] of values) area.admit?.(ctx, value);
  return { values, prerequisites: read({ name: PREREQUISITES, schema: prerequisitesSchema }) };
}

async function compareArea(ctx: Context, area: Area, value: unknown): Promise<Comparison> {
  const [present, fields] = [area.schema.parse(await area.load(ctx)), await loadWordingFields(ctx)];
  return {
    area,
    present,
    value,
    changes: compareParts(area.parts(present, fields, value), area.parts(value, fields, value)),
  };
}

async function planFor(ctx: Context, { values, prerequisites }: Incoming): Promise<Plan> {
  const differing: Comparison[] = [];
  for (const [area, value] of values) {
    const comparison = await compareArea(ctx, area, value);
    if (comparison.changes.length > 0) differing.push(comparison);
  }
  const mentions = differing.flatMap(({ area, value }) => area.mentions?.(value) ?? []);
  const clauses = [...(await loadLibrary(ctx)), ...clausesArea.schema.parse(values.get(clausesArea) ?? [])];
  return {
    differing,
    ...(await findLacking(ctx, mentions, prerequisites, new Set(clauses.map(({ title }) => title)))),
  };
}

function differenceOf({ differing, addable, missing }: Plan): ConfigDifference {
  const areas = differing.map(({ area: { name, label }, changes }) => ({ name, label, changes }));
  const lacks = addableInWords(addable);
  const digest = createHash('sha256')
    .update(JSON.stringify([differing.map(({ present, value }) => [present, value]), lacks]))
    .digest('hex');
  return { areas, lacks, problems: missing.map(missingInWords), digest };
}

/** Each area is compared again in its turn, since a reworded clause outdates translations that did not differ before. */
async function carryOut(ctx: Context, { values }: Incoming, { addable }: Plan): Promise<void> {
  await addPrerequisites(ctx, addable);
  const applied = new Map<Area, unknown>();
  for (const [area, value] of values) {
    if ((await compareArea(ctx, area, value)).changes.length === 0) continue;
    await naming(area.label, () => area.apply(ctx, value));
    applied.set(area, value);
  }
  for (const [area, value] of applied) await naming(area.label, async () => area.finish?.(ctx, value));
}

class Rehearsed extends Error {}

/** Applies the plan in a transaction that is always rolled back, and gives the refusal that it meets, if any. */
async function rehearse(ctx: Context, incoming: Incoming, plan: Plan): Promise<string[]> {
  try {
    return await inTransaction({ ...ctx, onTransaction: undefined }, async (ctx) => {
      await carryOut(ctx, incoming, plan);
      throw new Rehearsed();
    });
  } catch (error) {
    if (error instanceof Rehearsed) return [];
    if (error instanceof AppError && error.code !== 'UNAVAILABLE') return [error.message];
    throw error;
  }
}

export async function compareFiles(ctx: Context, incoming: Incoming): Promise<ConfigDifference> {
  const plan = await inSnapshot(ctx, (ctx) => planFor(ctx, incoming));
  const difference = differenceOf(plan);
  for (const { area, present, value } of plan.differing)
    difference.lacks.push(...((await area.lacksOutside?.(ctx, present, value)) ?? []));
  return difference.problems.length > 0 ? difference : { ...difference, problems: await rehearse(ctx, incoming, plan) };
}

/** Applies all of it or none. `source` names the files in the audit trail. */
export function applyFiles(
  ctx: Context,
  incoming: Incoming,
  source: string,
  digest?: string,
): Promise<ConfigDifference> {
  return inTransaction(ctx, async (ctx) => {
    await sql`select pg_advisory_xact_lock(hashtext('apply-config'))`.execute(ctx.db);
    const plan = await planFor(ctx, incoming);
    const difference = differenceOf(plan);
    const change_count = changeCount(difference);
    if (change_count === 0) return difference;
    if (digest !== undefined && digest !== difference.digest)
      throw new AppError(
        'CONFLICT',
        'The configuration here has changed since you compared it. Compare the files again.',
      );
    if (difference.problems.length > 0) throw new AppError('REFUSED', difference.problems.slice(0, 10).join(' '));
    await carryOut(ctx, incoming, plan);
    await record(ctx, configApplied, 'files', {
      source,
      areas: difference.areas.map(({ label }) => label),
      change_count,
    });
    return difference;
  });
}
