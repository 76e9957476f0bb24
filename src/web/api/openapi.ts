import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { VERSION } from '../../app/version.js';
import { MEDIA_TYPES } from './download.js';
import { type Endpoint, hasJsonBody, MAX_BODY_MB } from './endpoint.js';
import { type ApiErrorCode, ERROR_STATUSES } from './errors.js';

type Schema = z.core.JSONSchema.JSONSchema;

const FILE = { schema: { type: 'string', format: 'binary' } };
const problem = z
  .object({ error: z.object({ code: z.enum(Object.keys(ERROR_STATUSES) as ApiErrorCode[]), message: z.string() }) })
  .meta({ id: 'Problem' });

export function openApiDocument(endpoints: Endpoint[]): object {
  const schemas: Record<string, unknown> = {};
  /** Named schemas go to the document's components. Replies stay open to fields that a later release adds. */
  function convert(type: z.ZodType): Schema {
    const {
      $schema: _,
      $defs,
      properties,
    } = z.toJSONSchema(z.object({ type }), { io: 'input', unrepresentable: 'any' });
    Object.assign(schemas, $defs);
    return properties?.type as Schema;
  }
  const json = (schema: Schema): object => ({ 'application/json': { schema } });

  function operationOf(endpoint: Endpoint): object {
    const { id, summary, path, input, output, takesFile, unfinished } = endpoint;
    const { properties = {}, required = [] } = convert(input);
    const isInPath = (name: string): boolean => path.includes(`{${name}}`);
    const inBody = Object.entries(properties).filter(([name]) => hasJsonBody(endpoint) && !isInPath(name));
    const parameters = Object.entries(properties)
      .filter(([name]) => !hasJsonBody(endpoint) || isInPath(name))
      .map(([name, schema]) => ({
        name,
        in: isInPath(name) ? 'path' : 'query',
        required: required.includes(name),
        schema,
      }));
    const body = json({
      type: 'object',
      properties: Object.fromEntries(inBody),
      required: required.filter((name) => !isInPath(name)),
      additionalProperties: false,
    });
    const content = takesFile ? { 'application/octet-stream': FILE } : inBody.length > 0 && body;
    const files = Object.fromEntries((endpoint.mediaTypes ?? Object.values(MEDIA_TYPES)).map((type) => [type, FILE]));
    const done = output === 'download' ? files : json(convert(output));
    return {
      operationId: id,
      summary,
      parameters,
      ...(content && { requestBody: { required: true, content } }),
      responses: {
        200: { description: 'Done.', content: done },
        ...(unfinished && { 202: { description: unfinished, content: done } }),
        default: { description: 'An error, with a stable code.', content: json(convert(problem)) },
      },
    };
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    const path = `/v1${endpoint.path}`;
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(endpoint) };
  }
  const file = readFileSync(new URL('../../../schema/record.schema.json', import.meta.url), 'utf8');
  const { $schema: _, definitions, ...record } = JSON.parse(file);
  const document = {
    openapi: '3.1.0',
    info: {
      title: 'knockfirst',
      version: VERSION,
      description: `The operations of one knockfirst home. A JSON body may have ${MAX_BODY_MB} MB.`,
    },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: {
        token: {
          type: 'http',
          scheme: 'bearer',
          description: 'The text of keys/console-token, or to read and look up, of keys/read-token.',
        },
      },
      schemas: { ...schemas, ...definitions, Record: record },
    },
  };
  return JSON.parse(JSON.stringify(document).replace(/"#\/(\$defs|definitions)\//g, '"#/components/schemas/'));
}
