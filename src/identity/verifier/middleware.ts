import type { IncomingMessage, ServerResponse } from 'node:http';
import { REQUEST_TAG } from '../protocol.js';
import { absoluteUrl } from './raw-request.js';
import type { Verdict } from './verdict.js';
import type { Verifier } from './verifier.js';

const ACCEPT_SIGNATURE = `sig1=("@authority" "signature-agent");created;expires;tag="${REQUEST_TAG}"`;

declare module 'http' {
  interface IncomingMessage {
    /** Set by knockfirst's `nodeMiddleware`. */
    webBotAuth?: Verdict;
  }
}

export interface MiddlewareOptions<R> {
  /** The verdicts to answer with 403 (400 if malformed). By default none. People's browsers are `unverified`. */
  refuse?: ('invalid' | 'unverified')[];
  /** The URL that the sender asked for, where a proxy changes the host or path. By default https, Host and the path. */
  publicUrl?: (request: R) => string;
}

/**
 * Middleware for Node's `http` and for Express. It leaves the verdict in `request.webBotAuth`.
 *
 * @example app.use(nodeMiddleware(createVerifier({ hosts: ['example.com'] }), { refuse: ['invalid'] }));
 */
export function nodeMiddleware<R extends IncomingMessage>(
  verify: Verifier,
  { refuse = [], publicUrl = urlOfNodeRequest }: MiddlewareOptions<R> = {},
): (request: R, response: ServerResponse, next: (error?: unknown) => void) => void {
  return (request, response, next) => {
    verify({ method: request.method ?? 'GET', url: publicUrl(request), headers: request.headers }).then((verdict) => {
      request.webBotAuth = verdict;
      const refusal = refusalOf(verdict, refuse);
      if (refusal) response.writeHead(refusal.status, refusal.headers).end(refusal.body);
      else next();
    }, next);
  };
}

/**
 * Wraps a handler from `Request` to `Response`, which gets the verdict as its second argument.
 *
 * @example export const GET = fetchMiddleware(verify, (request, verdict) => Response.json(verdict));
 */
export function fetchMiddleware<Rest extends unknown[]>(
  verify: Verifier,
  handler: (request: Request, verdict: Verdict, ...rest: Rest) => Response | Promise<Response>,
  { refuse = [], publicUrl = urlOfFetchRequest }: MiddlewareOptions<Request> = {},
): (request: Request, ...rest: Rest) => Promise<Response> {
  return async (request, ...rest) => {
    const verdict = await verify({ method: request.method, url: publicUrl(request), headers: request.headers });
    const refusal = refusalOf(verdict, refuse);
    return refusal ? new Response(refusal.body, refusal) : handler(request, verdict, ...rest);
  };
}

function urlOfNodeRequest({ headers, url, originalUrl }: IncomingMessage & { originalUrl?: string }): string {
  // Express cuts the mount path from `url`.
  const target = originalUrl ?? url ?? '/';
  return absoluteUrl(
    schemeOf(headers['x-forwarded-proto']),
    String(headers[':authority'] ?? headers.host ?? ''),
    target,
  );
}

function urlOfFetchRequest({ url, headers }: Request): string {
  return url.replace(/^https?/, schemeOf(headers.get('x-forwarded-proto')));
}

/** Behind a TLS proxy every request looks like plain http. The header needs no trust: it can only lower a verdict. */
function schemeOf(forwarded: unknown): 'http' | 'https' {
  return /^http\b/i.test(String(forwarded)) ? 'http' : 'https';
}

function refusalOf(
  verdict: Verdict,
  refuse: string[],
): { status: number; headers: Record<string, string>; body: string } | null {
  if (verdict.status === 'verified' || !refuse.includes(verdict.status)) return null;
  return {
    status: verdict.reason === 'malformed' ? 400 : 403,
    headers: { 'content-type': 'text/plain', 'cache-control': 'no-store', 'accept-signature': ACCEPT_SIGNATURE },
    // Not the message, which would tell a stranger what our fetch of their URL ran into.
    body: `Web Bot Auth: ${verdict.status} (${verdict.reason})\n`,
  };
}
