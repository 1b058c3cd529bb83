import * as z from 'zod';
import { fileSchema, type Operation, IDEMPOTENCY_HEADER } from '../../../core/foundation/api/operation.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const failureSchema = z.object({
  error: z.object({ code: z.string(), message: z.string(), fields: z.record(z.string(), z.string()).optional() }),
});
const IDEMPOTENCY_PARAMETER = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  required: false,
  description: 'A request that repeats the key and the content of an earlier one gets its answer, and changes nothing.',
  schema: { type: 'string', minLength: 1, maxLength: 200 },
};
const BINARY = { type: 'string', contentMediaType: 'application/octet-stream' };

const reference = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const asJson = (schema: object): object => ({ 'application/json': { schema } });

/** A recursive schema refers to itself from the root, which here is its place among the components. */
function componentOf(name: string, schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...component } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return JSON.parse(
    JSON.stringify(component).replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`),
  ) as JsonSchema;
}

function describe(operation: Operation, schemas: Record<string, JsonSchema>): object {
  const [inputName, outputName] = [`${operation.name}.input`, `${operation.name}.output`];
  const input = componentOf(inputName, operation.input, 'input');
  const parameters = Object.entries(input.properties ?? {}).flatMap(([name, schema]) => {
    if (operation.path.split('/').includes(`:${name}`)) return [{ name, in: 'path', required: true, schema }];
    return operation.method === 'GET'
      ? [{ name, in: 'query', required: input.required?.includes(name) ?? false, schema }]
      : [];
  });
  for (const name of [
    ...parameters.map((parameter) => parameter.name),
    ...(operation.body === 'upload' ? ['file'] : []),
  ]) {
    delete input.properties?.[name];
    input.required = input.required?.filter((required) => required !== name);
  }
  schemas[inputName] = input;
  const isDownload = operation.output === fileSchema;
  if (!isDownload) schemas[outputName] = componentOf(outputName, operation.output, 'output');

  const form = { type: 'object', required: ['file'], properties: { file: BINARY, input: reference(inputName) } };
  const body = operation.body === 'upload' ? { 'multipart/form-data': { schema: form } } : asJson(reference(inputName));
  const answer = isDownload
    ? { '*/*': { schema: BINARY } }
    : asJson({ type: 'object', required: ['data'], properties: { data: reference(outputName) } });
  return {
    operationId: operation.name,
    summary: operation.summary,
    'x-permission': operation.permission,
    security: operation.permission === 'public' ? [] : [{ bearer: [] }, { cookie: [] }],
    parameters: operation.method === 'POST' ? [...parameters, IDEMPOTENCY_PARAMETER] : parameters,
    requestBody: operation.method === 'POST' ? { content: body } : undefined,
    responses: {
      200: { description: 'Done.', content: answer },
      default: { description: 'Refused or failed.', content: asJson(reference('failure')) },
    },
  };
}

export function openApiDocument(operations: readonly Operation[], version: string, url: string): object {
  const schemas = { failure: componentOf('failure', failureSchema, 'output') };
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of operations) {
    const path = operation.path.replace(/:(\w+)/g, '{$1}');
    (paths[path] ??= {})[operation.method.toLowerCase()] = describe(operation, schemas);
  }
  const securitySchemes = {
    bearer: { type: 'http', scheme: 'bearer' },
    cookie: { type: 'apiKey', in: 'cookie', name: 'token' },
  };
  return {
    openapi: '3.1.0',
    info: { title: 'Headroom', version },
    servers: [{ url }],
    paths,
    components: { schemas, securitySchemes },
  };
}
