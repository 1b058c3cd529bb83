interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

interface Described {
  operationId: string;
  parameters: { name: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, unknown> };
  responses: { 200: { content: Record<string, unknown> } };
}

export interface OpenApi {
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, Schema> };
}

type Side = 'input' | 'output';

function alternativesOf(schema: Schema): Schema[] {
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap(alternativesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const entryOf = ({ additionalProperties: entry }: Schema) => (typeof entry === 'object' ? entry : undefined);

function isSameKind(side: Side, before: Schema, after: Schema) {
  const [narrower, wider] = side === 'input' ? [before.type, after.type] : [after.type, before.type];
  return !wider || narrower === wider || (narrower === 'integer' && wider === 'number');
}

function propertyBreaks(side: Side, path: string, before: Schema, after: Schema): string[] {
  const [was, is] = [before.required ?? [], after.required ?? []];
  const presence =
    side === 'input'
      ? is.filter((name) => !was.includes(name)).map((name) => `${path}.${name} is now required`)
      : was
          .filter((name) => after.properties?.[name] && !is.includes(name))
          .map((name) => `${path}.${name} may now be absent`);
  const changes = Object.entries(before.properties ?? {}).flatMap(([name, schema]) => {
    const current = after.properties?.[name];
    return current ? schemaBreaks(side, `${path}.${name}`, schema, current) : [`${path}.${name} was removed`];
  });
  return [...presence, ...changes];
}

function alternativeBreaks(side: Side, path: string, before: Schema, after: Schema): string[] {
  const allowed = valuesOf(after);
  const refused = side === 'input' && allowed ? valuesOf(before)?.filter((value) => !allowed.includes(value)) : [];
  const [entryBefore, entryAfter] = [entryOf(before), entryOf(after)];
  return [
    ...(refused ?? ['any value']).map((value) => `${path} no longer accepts ${String(value)}`),
    ...propertyBreaks(side, path, before, after),
    ...(before.items && after.items ? schemaBreaks(side, `${path}[]`, before.items, after.items) : []),
    ...(entryBefore && entryAfter ? schemaBreaks(side, `${path}.*`, entryBefore, entryAfter) : []),
  ];
}

/** Each released alternative of a union is compared with the current one that is closest to it. */
function schemaBreaks(side: Side, path: string, released: Schema, current: Schema): string[] {
  return alternativesOf(released)
    .filter(({ type }) => side === 'input' || type !== 'null')
    .flatMap((before) => {
      const [closest] = alternativesOf(current)
        .filter((after) => isSameKind(side, before, after))
        .map((after) => alternativeBreaks(side, path, before, after))
        .sort((left, right) => left.length - right.length);
      return closest ?? [`${path} is no longer of type ${String(before.type)}`];
    });
}

/** The parameters in the address and the fields of the body, as one object. */
function inputOf({ components }: OpenApi, { operationId, parameters }: Described): Schema {
  const body = components.schemas[`${operationId}.input`]!;
  if (body.type !== 'object') return body;
  return {
    ...body,
    properties: { ...body.properties, ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])) },
    required: [...(body.required ?? []), ...parameters.filter(({ required }) => required).map(({ name }) => name)],
  };
}

const outputOf = ({ components }: OpenApi, { operationId }: Described) =>
  components.schemas[`${operationId}.output`] ?? {};
const mediaTypesOf = ({ requestBody, responses }: Described) =>
  Object.keys({ ...requestBody?.content }).join() + ' to ' + Object.keys(responses[200].content).join();

/** Everything in the current contract that would break a program written against the released one. */
export function contractBreaks(released: OpenApi, current: OpenApi): string[] {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => {
      const [name, after] = [before.operationId, current.paths[path]?.[method]];
      if (after?.operationId !== name) return [`${name} was removed from ${method.toUpperCase()} ${path}`];
      return [
        ...(mediaTypesOf(before) === mediaTypesOf(after) ? [] : [`${name} is no longer ${mediaTypesOf(before)}`]),
        ...schemaBreaks('input', `${name} input`, inputOf(released, before), inputOf(current, after)),
        ...schemaBreaks('output', `${name} output`, outputOf(released, before), outputOf(current, after)),
      ];
    }),
  );
}
