import type { HonoRequest } from 'hono';
import { z } from 'zod';
import { type Endpoint, hasJsonBody, MAX_BODY_MB } from './endpoint.js';
import { ApiError } from './errors.js';

const MB = 1024 * 1024;

/** A request's body, which fails as soon as it is known to pass the limit. */
export async function* bodyOf({ raw }: HonoRequest, limitMb: number): AsyncGenerator<Uint8Array> {
  const tooLarge = (): Error => new ApiError('too-large', `the body is over ${limitMb} MB.`);
  if (Number(raw.headers.get('content-length')) > limitMb * MB) throw tooLarge();
  const reader = raw.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > limitMb * MB) throw tooLarge();
    yield part.value;
  }
}

async function jsonOf(request: HonoRequest): Promise<object> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bodyOf(request, MAX_BODY_MB)) chunks.push(chunk);
  try {
    const body: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)) || '{}');
    if (typeof body === 'object' && body && !Array.isArray(body)) return body;
  } catch {}
  throw new ApiError('usage', 'the body is not a JSON object in UTF-8.');
}

/** A query's texts as the type that the schema wants. One that does not fit is left for the schema to refuse. */
function typed(schema: unknown, texts: string[]): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return typed(schema.unwrap(), texts);
  if (schema instanceof z.ZodArray) return texts.flatMap((text) => text.split(','));
  if (texts.length > 1) return texts;
  const [text = ''] = texts;
  if (schema instanceof z.ZodBoolean && /^(true|false)$/.test(text)) return text === 'true';
  return schema instanceof z.ZodNumber && /^-?\d*\.?\d+$/.test(text) ? Number(text) : text;
}

/** The path's parameters, the query and the body, checked as one object. */
export async function inputOf(endpoint: Endpoint, request: HonoRequest): Promise<Record<string, unknown>> {
  const query = Object.entries(request.queries()).map(([name, texts]) => [
    name,
    typed(endpoint.input.shape[name], texts),
  ]);
  const body = hasJsonBody(endpoint) ? await jsonOf(request) : {};
  const checked = endpoint.input.safeParse({ ...Object.fromEntries(query), ...body, ...request.param() });
  if (checked.success) return checked.data;
  const faults = checked.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  throw new ApiError('usage', `${faults.join('; ').slice(0, 1000)}.`);
}
