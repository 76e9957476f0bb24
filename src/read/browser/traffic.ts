import type { LoadedFile, MissedRequest } from '../../consent/renderer.js';
import { header } from '../../model/headers.js';
import { isOk, type Reply } from '../../net/request.js';
import type { Channel } from './devtools.js';
import { type Answer, missOf, wantedUrl } from './resources.js';

/**
 * Takes from the page what answering its requests cannot: pop-ups, forms, dialogs, downloads, workers, frames and
 * WebSockets. Pictures, fonts and media are refused here only because that is cheaper.
 */
const POLICY = [
  'sandbox allow-scripts allow-same-origin',
  ...['worker', 'frame', 'object', 'img', 'font', 'media', 'manifest'].map((kind) => `${kind}-src 'none'`),
  "form-action 'none'",
  'connect-src http: https: data: blob:',
].join('; ');
const ANSWERED = new Set(['Script', 'Fetch', 'XHR', 'EventSource']);
const MAX_MISSED = 20;
const MAX_ANSWERS = 400;

interface PausedRequest {
  resourceType: string;
  frameId: string;
  request: { url: string; method: string; headers: Record<string, string> };
}

/** All that the browser is told of a reply. It never sees a cookie. */
interface Response {
  status: number;
  headers: Record<string, string | undefined>;
  body?: Uint8Array;
}

export type Ask = (url: URL, isScript: boolean) => Promise<Answer>;

/** Answers or drops every request of one page, and keeps account of those of the document that it shows. */
export class Traffic {
  /** Set while a render is under way. At other times the page gets nothing. */
  ask: Ask | undefined;
  /** Where a script last tried to send the browser. */
  leadsTo: string | null = null;
  /** The replies to `fetch` and XHR since this was last emptied. */
  readonly data = new Set<Reply>();
  /** The same for its scripts. */
  readonly scripts = new Set<Reply>();
  readonly files = new Map<string, LoadedFile>();
  missed: MissedRequest[] = [];
  /** The latest miss, which may repeat an earlier one or be past the limit. */
  lastMissed: MissedRequest | undefined;
  private document: string | undefined;

  constructor(
    page: Channel,
    private readonly mainFrame: string,
  ) {
    page.on('Fetch.requestPaused', ({ requestId, ...paused }) => {
      this.respondTo(paused)
        .then((response): Promise<unknown> => {
          if (!response) return page.send('Fetch.failRequest', { requestId, errorReason: 'Failed' });
          const { status, headers, body = new Uint8Array() } = response;
          return page.send('Fetch.fulfillRequest', {
            requestId,
            responseCode: status,
            responsePhrase: 'Answered',
            responseHeaders: Object.entries(headers).flatMap(([name, value]) =>
              value && /^[ -~]+$/.test(value) ? { name, value } : [],
            ),
            body: Buffer.from(body.buffer, body.byteOffset, body.length).toString('base64'),
          });
        })
        // An answer fails only when the page has closed, or has given the request up.
        .catch(() => {});
    });
  }

  /** The next navigation gets this document, and the account starts again. */
  expect(html: string): void {
    this.document = html;
    this.missed = [];
    this.files.clear();
  }

  /** Notes a request that is never passed on. */
  drop(href: string, why: string): null {
    const url = wantedUrl(href);
    if (url) this.note(missOf(url, why));
    return null;
  }

  private note(missed: MissedRequest): void {
    this.lastMissed = missed;
    const alike = this.missed.filter(({ isPassing }) => isPassing === missed.isPassing);
    if (alike.length < MAX_MISSED && !alike.some(({ url }) => url === missed.url)) this.missed.push(missed);
  }

  private async respondTo({ request, resourceType, frameId }: PausedRequest): Promise<Response | null> {
    const { method } = request;
    const asked = new Map(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
    // The gate has judged the request and no credential was sent, so the browser need not judge it by origin.
    const shared = {
      'access-control-allow-origin': asked.get('origin') ?? '*',
      'access-control-allow-credentials': 'true',
      'access-control-allow-methods': asked.get('access-control-request-method'),
      'access-control-allow-headers': asked.get('access-control-request-headers'),
    };
    if (method === 'OPTIONS' && asked.has('access-control-request-method')) return { status: 204, headers: shared };
    if (resourceType === 'Document' && frameId === this.mainFrame) return this.navigate(request.url);
    // Not worth a request, but an app that loads its styles itself gives up if they fail.
    if (resourceType === 'Stylesheet') return { status: 200, headers: { ...shared, 'content-type': 'text/css' } };
    const isPrefetch = /prefetch/.test(asked.get('sec-purpose') ?? asked.get('purpose') ?? '');
    if (!ANSWERED.has(resourceType) || isPrefetch) return null;
    if (method !== 'GET') return this.drop(request.url, `we never send a ${method}`);
    if (asked.get('accept') === 'text/event-stream') return this.drop(request.url, 'we open no event stream');
    const reply = await this.replyTo(request.url, resourceType === 'Script');
    return reply && { ...reply, headers: { ...shared, 'content-type': header(reply.headers, 'content-type') } };
  }

  private navigate(url: string): Response {
    const { document } = this;
    this.document = undefined;
    this.leadsTo = document === undefined ? (this.leadsTo ?? url) : null;
    // A 204 keeps the browser on this page. Whether another is read is for the visit to say.
    if (document === undefined) return { status: 204, headers: {} };
    const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
    return { status: 200, headers, body: Buffer.from(document) };
  }

  private async replyTo(href: string, isScript: boolean): Promise<Reply | null> {
    const url = wantedUrl(href);
    if (!url || !this.ask) return null;
    const { file, reply, missed } = await this.ask(url, isScript);
    if (this.files.size < MAX_ANSWERS) this.files.set(file.url, file);
    if (missed) this.note(missed);
    if (reply && isOk(reply)) (isScript ? this.scripts : this.data).add(reply);
    return reply ?? null;
  }
}
