import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Settings } from '../../config/settings.js';
import { agentCard } from '../../identity/card.js';
import { DIRECTORY_PATH, signedDirectory } from '../../identity/directory.js';
import type { SigningKey } from '../../identity/keyring.js';
import { KnockfirstError } from '../../model/errors.js';
import type { OwnerRequest } from '../../model/store/owners.js';
import type { Clock } from '../../model/time.js';
import type { Prover, RequestQueue, Submission } from '../../owners/requests.js';
import { crawlerPage } from './crawler-page.js';
import { formPage } from './form.js';
import { noticePage, PAGE_HEADERS, pathsOf } from './layout.js';
import { SenderLimit, senderOf } from './senders.js';
import { statusPage } from './status-page.js';

export interface SiteOptions {
  settings: Settings;
  clock: Clock;
  queue: RequestQueue;
  prover: Prover;
  /** The keys to publish now. It throws where there is none: an empty directory makes verifiers drop the keys that they hold. */
  keys(): Promise<SigningKey[]>;
  onRequest(request: OwnerRequest): void;
  onFault(error: unknown): void;
}

type Env = { Bindings: HttpBindings };

/** Room for the longest message in any script, as a browser encodes it. */
const MAX_POST_BYTES = 64 * 1024;
const PRIVATE = { 'cache-control': 'no-store', 'x-robots-tag': 'noindex' };

/** The bot's public site. It never shows a record, a report or another person's request. */
export function createSite({ settings, clock, queue, prover, keys, onRequest, onFault }: SiteOptions): Hono<Env> {
  const { bot, owners } = settings;
  const paths = pathsOf(bot);
  const page = crawlerPage(settings);
  const senders = new SenderLimit();
  // The page's path is the operator's choice and may hold what a route pattern would misread, so it is renamed first.
  const app = new Hono<Env>({ getPath: ({ url }) => routeOf(new URL(url).pathname, paths) });

  const show = (c: Context, markup: string, status: ContentfulStatusCode = 200, headers = {}): Response =>
    c.html(markup, status, { ...PAGE_HEADERS, ...headers });
  const notice = (c: Context, status: ContentfulStatusCode, title: string, text: string): Response =>
    show(c, noticePage(bot, title, text), status, PRIVATE);
  const ownHost = (c: Context): string | undefined =>
    bot.hosts.find((host) => host === c.req.header('host')?.toLowerCase().replace(/:443$/, ''));
  const writeInstead = `Please write to ${bot.email} instead.`;

  app.get('/health', async (c) => c.text(`ok, ${(await keys()).length} published\n`));
  app.get(DIRECTORY_PATH, async (c) => {
    // A proof on a stranger's host would say that our keys speak for it.
    const host = ownHost(c);
    if (!host) return c.notFound();
    const { body, headers } = signedDirectory(await keys(), host, clock());
    return new Response(body, { headers });
  });
  app.get('/card', (c) =>
    ownHost(c) ? c.json(agentCard(settings, `https://${ownHost(c)}${paths.card}`)) : c.notFound(),
  );
  app.get('/page', (c) => show(c, page));
  app.get('/', (c) => c.redirect(paths.page));

  app.post(
    '*',
    async (c, next) =>
      c.req.header('sec-fetch-site') === 'cross-site'
        ? notice(c, 403, 'Not sent from our page', 'Please use the form on this site.')
        : next(),
    bodyLimit({
      maxSize: MAX_POST_BYTES,
      onError: (c) => notice(c, 413, 'That is too long', 'Please shorten your message.'),
    }),
  );
  app.get('/requests', (c) => c.redirect(`${paths.page}#contact`));
  app.post('/requests', async (c) => {
    const form = new URLSearchParams(await c.req.text());
    const field = (name: keyof Submission): string => form.get(name) ?? '';
    const typed = { kind: field('kind'), site: field('site'), email: field('email'), message: field('message') };
    const sender = senderOf(c.env.incoming.socket.remoteAddress ?? '', c.req.header('x-forwarded-for'), owners.proxies);
    if ((await queue.isFull()) || !senders.take(sender)) return notice(c, 429, 'Too many requests today', writeInstead);
    try {
      const { request, secret } = await queue.receive(typed);
      onRequest(request);
      return c.redirect(`${paths.requests}/${secret}`, 303);
    } catch (error) {
      senders.giveBack(sender);
      if (!(error instanceof KnockfirstError) || error.code !== 'usage') throw error;
      return show(c, formPage(settings, typed, error.message), 400, PRIVATE);
    }
  });
  app.on(['GET', 'POST'], '/requests/:secret', async (c) => {
    const request = await queue.bySecret(c.req.param('secret'));
    if (!request) return c.notFound();
    const attempt =
      c.req.method === 'POST' && request.state === 'open' ? await queue.prove(request.id, prover) : undefined;
    return show(c, statusPage(settings, await queue.get(request.id), attempt), 200, PRIVATE);
  });

  app.notFound((c) =>
    notice(c, 404, 'Not found', 'There is no such page. If you followed a status link, check that it is whole.'),
  );
  app.onError((error, c) => {
    onFault(error);
    return notice(c, 503, 'Something went wrong here', writeInstead);
  });
  return app;
}

function routeOf(pathname: string, { page, card, requests }: ReturnType<typeof pathsOf>): string {
  if (pathname.replace(/\/$/, '') === page.replace(/\/$/, '')) return '/page';
  if (pathname === card) return '/card';
  if (pathname === requests || pathname.startsWith(`${requests}/`))
    return `/requests${pathname.slice(requests.length)}`;
  return pathname === '/' || pathname === '/health' || pathname === DIRECTORY_PATH ? pathname : '/unknown';
}
