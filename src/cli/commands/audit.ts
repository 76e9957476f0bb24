import type { Command } from 'commander';
import { type AuditSummary, auditLog } from '../../app/audit.js';
import { type OpenHome, withHome } from '../../app/home.js';
import type { LoggedRequest } from '../../model/store/log.js';
import { isoOf } from '../../model/time.js';
import { remarkOn } from '../../output/request-words.js';
import { PROMISES, type Promised } from '../../owners/audit.js';
import { examples } from '../help.js';
import { count, paint, plain, print, table } from '../terminal.js';

const MAX_BREACHES_SHOWN = 50;

export function define(command: Command): void {
  command
    .argument('[site]', "a domain, or one business's URL: print and audit only its log, to send to its owner")
    .option('--json', 'as JSON Lines: each request that broke a promise (with a site, every request), then the totals')
    .addHelpText('after', examples('audit', 'audit example.com > example.com.log'))
    .action(async (site: string | undefined, { json }: { json?: boolean }) => {
      const { breaches } = await withHome((home) => (json ? printJson : printText)(home, site));
      if (Object.values(breaches).some(Boolean)) process.exitCode = 1;
    });
}

async function printJson(home: OpenHome, site: string | undefined): Promise<AuditSummary> {
  const summary = await auditLog(home, site, ({ at, url, status, purpose, keyid, note }, breaches) => {
    if (site || breaches.length) print(JSON.stringify({ at: isoOf(at), url, status, purpose, keyid, note, breaches }));
  });
  print(JSON.stringify(summary));
  return summary;
}

async function printText(home: OpenHome, site: string | undefined): Promise<AuditSummary> {
  const { bot, policy } = home.settings;
  let shown = 0;
  const summary = await auditLog(home, site, (request, breaches) => {
    if (!site && (!breaches.length || shown === MAX_BREACHES_SHOWN)) return;
    if (site && !shown) print(plain(`Requests from ${bot.userAgent} to ${site}`), '');
    shown++;
    print(
      lineOf(request),
      ...breaches.map(({ promise, detail }) => `  ${paint('red', `breach (${promise})`)}: ${plain(detail)}`),
    );
  });
  const verdicts = Object.entries(PROMISES).map(([promise, words]) => {
    const times = summary.breaches[promise as Promised];
    return [times ? paint('red', count(times, 'breach', 'breaches')) : paint('green', 'kept'), words];
  });
  if (summary.requests)
    print(...(shown ? [''] : []), `${count(summary.requests, 'request')} audited.`, ...table(verdicts));
  else print(`No request is in the log, which is kept for ${count(policy.logDays, 'day')}.`);
  return summary;
}

function lineOf(request: LoggedRequest): string {
  const { at, status, url, keyid } = request;
  return [isoOf(at), status ?? '---', plain(url), `key ${keyid ?? 'not recorded'}`, plain(remarkOn(request))].join(
    '  ',
  );
}
