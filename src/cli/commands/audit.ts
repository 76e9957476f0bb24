import type { Command } from 'commander';
import { auditOf } from '../../app/audit.js';
import { type OpenHome, withHome } from '../../app/home.js';
import { covers } from '../../model/restriction.js';
import type { LoggedRequest } from '../../model/store/log.js';
import { isoOf } from '../../model/time.js';
import { domainOf } from '../../model/url.js';
import { PROMISES, type Promised } from '../../owners/audit.js';
import { parseOwnedSite, scopeOf, scopeText } from '../../owners/scope.js';
import { examples } from '../help.js';
import { remarkOn } from '../request-words.js';
import { count, paint, plain, print, table } from '../terminal.js';

const MAX_BREACHES_SHOWN = 50;

export function define(program: Command): void {
  program
    .command('audit')
    .description('hold the request log against the promises; exit 1 on a breach')
    .argument('[site]', "a domain, or one business's URL: print and audit only its log, to send to its owner")
    .addHelpText('after', examples('audit', 'audit example.com > example.com.log'))
    .action((site: string | undefined) => withHome((home) => run(home, site)));
}

async function run(home: OpenHome, site: string | undefined): Promise<void> {
  const { settings } = home;
  const scope = site === undefined ? undefined : scopeOf(parseOwnedSite(site));
  const results = auditOf(home, scope && domainOf(scope.host));

  if (scope) print(plain(`Requests from ${settings.bot.userAgent} to ${scopeText(scope)}`), '');
  const broken = new Map<Promised, number>();
  let [requests, found] = [0, 0];
  for await (const { request, breaches } of results) {
    // On a shared host, an owner is shown nobody else's pages.
    if (scope && !covers({ kind: 'opt-out', ...scope }, new URL(request.url))) continue;
    requests++;
    if (scope || (breaches.length && found < MAX_BREACHES_SHOWN))
      print(
        lineOf(request),
        ...breaches.map(({ promise, detail }) => `  ${paint('red', `breach (${promise})`)}: ${plain(detail)}`),
      );
    for (const { promise } of breaches) broken.set(promise, (broken.get(promise) ?? 0) + 1);
    found += breaches.length;
  }

  if (!requests) return print(`No request is in the log, which is kept for ${count(settings.policy.logDays, 'day')}.`);
  const verdicts = Object.entries(PROMISES).map(([promise, words]) => {
    const times = broken.get(promise as Promised);
    return [times ? paint('red', count(times, 'breach', 'breaches')) : paint('green', 'kept'), words];
  });
  print(...(scope || found ? [''] : []), `${count(requests, 'request')} audited.`, ...table(verdicts));
  if (found) process.exitCode = 1;
}

function lineOf(request: LoggedRequest): string {
  const { at, status, url, keyid } = request;
  return [isoOf(at), status ?? '---', plain(url), `key ${keyid ?? 'not recorded'}`, remarkOn(request)].join('  ');
}
