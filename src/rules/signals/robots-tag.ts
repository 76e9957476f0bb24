import { isAiCrawler } from '../robots/ai-crawlers.js';
import { type Effect, everywhere, type Statement } from './statement.js';

const EFFECTS = new Map<string, Effect[]>([
  ['noindex', ['stop']],
  ['none', ['stop', 'nofollow']],
  ['nofollow', ['nofollow']],
  ['nosnippet', ['snippet']],
  ['noarchive', ['noarchive']],
  ['nocache', ['noarchive']],
  ['noai', ['no-ai']],
  ['noml', ['no-ai']],
]);

/** A date, which may hold one comma after its weekday; a rule with a value; or a word, which a colon makes a bot's name. */
const TOKEN =
  /unavailable_after\s*:\s*((?:[a-z]+,|[a-z]+ \d+,)?[^,;]*)|(max-[\w-]+)\s*[:=]\s*([\w-]*)|([\w*-]+)(?:\/[\d.]+)?(\s*[:=])?/gi;

/** A date with no zone is read as UTC, so that the verdict does not depend on where the crawler runs. */
function timeOf(date: string): number {
  if (!/\d{2}/.test(date) || /^\d+$/.test(date)) return Number.NaN;
  if (/^\d{4}-\d\d-\d\dT[\d:.]+$/.test(date)) return Date.parse(`${date}Z`);
  return Date.parse(/(?:T|Z|UTC|:\d\d ?[+-][\d:]+)$/.test(date) ? date : `${date} UTC`);
}

/**
 * Reads the value of an X-Robots-Tag line or of a robots meta tag, to be quoted as `line`. It starts out addressed to
 * `addressee`; a `name:` readdresses the rest.
 */
export function robotsTagStatements(
  { url, line, value, addressee }: { url: string; line: string; value: string; addressee: string },
  agent: string,
): Statement[] {
  const ours = ['*', 'robots', 'all', agent.toLowerCase()];
  const statements = new Map<string, Statement>();
  const add = (effect: Effect, limit: Pick<Statement, 'maxChars' | 'fromMs'> = {}): void => {
    statements.set(`${effect} ${limit.maxChars} ${limit.fromMs}`, { ...everywhere(url, effect, line), ...limit });
  };

  let bot = addressee;
  for (const [, date, rule, amount = '', written = '', colon] of value.matchAll(TOKEN)) {
    const word = written.toLowerCase();
    const effects = EFFECTS.get(word.replace(/^no[-_]/, 'no')) ?? [];
    if (colon && !effects.length) bot = word;
    else if (ours.includes(bot)) {
      for (const effect of effects) add(effect);
      if (rule?.toLowerCase() === 'max-snippet' && /^\d{1,9}$/.test(amount))
        add('snippet', { maxChars: Number(amount) });
      const fromMs = date ? timeOf(date.trim()) : Number.NaN;
      if (!Number.isNaN(fromMs)) add('stop', { fromMs });
    } else if (isAiCrawler(bot) && (effects.includes('stop') || effects.includes('no-ai'))) add('no-ai');
  }
  return [...statements.values()];
}
