import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { BATCH_ENDPOINTS } from './batches.js';
import { type Download, MAX_UPLOAD_MB, type Services } from './endpoint.js';
import { bodyOf, inputOf } from './input.js';
import { LOOKUP_ENDPOINT } from './lookup.js';
import { openApiDocument } from './openapi.js';
import { OWNER_ENDPOINTS } from './owners.js';
import { RECORD_ENDPOINTS } from './records.js';
import { REVIEW_ENDPOINTS } from './review.js';
import { RESUME_ENDPOINT, STATUS_ENDPOINT } from './status.js';
import { WATCHING_ENDPOINTS } from './watching.js';

const ENDPOINTS = [
  STATUS_ENDPOINT,
  RESUME_ENDPOINT,
  LOOKUP_ENDPOINT,
  ...BATCH_ENDPOINTS,
  ...RECORD_ENDPOINTS,
  ...REVIEW_ENDPOINTS,
  ...OWNER_ENDPOINTS,
  ...WATCHING_ENDPOINTS,
];

/** The API, to be mounted at /v1 behind the console's check of who gets in. */
export function createApi(services: Services): Hono {
  const api = new Hono();
  let document: object | undefined;
  api.get('/openapi.json', (context) => {
    document ??= openApiDocument(ENDPOINTS);
    // Behind a TLS proxy, this is the address that the caller used.
    const { host, protocol } = new URL(context.req.url);
    const scheme = context.req.header('x-forwarded-proto') === 'https' ? 'https:' : protocol;
    return context.json({ ...document, servers: [{ url: `${scheme}//${host}` }] });
  });
  for (const endpoint of ENDPOINTS)
    api.on(endpoint.method, endpoint.path.replace(/\{(\w+)\}/g, ':$1'), async (context) => {
      const { req } = context;
      const result = await endpoint.run(services, await inputOf(endpoint, req), bodyOf(req, MAX_UPLOAD_MB), context);
      if (endpoint.output !== 'download') return context.json(result as object);
      const { name, type, chunks } = result as Download;
      // Node's and the DOM's types for a web stream differ, though the object is the same.
      const body = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as unknown as ReadableStream;
      return context.body(body, 200, {
        'content-type': type,
        'content-disposition': `attachment; filename="${name}"`,
        // Without this, the server would send the start of a file whose reading fails as if it were the whole.
        'transfer-encoding': 'chunked',
      });
    });
  return api;
}
