import { AI_CRAWLERS } from '../robots/ai-crawlers.js';
import { type CrawlDelay, crawlDelayOf } from '../robots/delay.js';
import { IN_PASSING, IN_TERMS, judgeTermsText } from '../terms/index.js';
import { wordsIn } from './directive.js';
import { entryStatements } from './policy-entries.js';
import { type Entry, entriesIn, LINK_LINE } from './policy-lines.js';
import { everywhere, type Statement } from './statement.js';

type PolicyKind = 'ai' | 'llms';

export interface AccessFile {
  statements: Statement[];
  crawlDelay: CrawlDelay | null;
}

/** These files name AI companies as often as their crawlers. */
const AI_AGENTS = [...AI_CRAWLERS, 'OpenAI', 'Anthropic', 'Claude', 'Perplexity', 'Gemini'].map((name) =>
  name.toLowerCase(),
);
/** A comment that only labels the rules below it: `# Block scrapers`. */
const CAPTION = /^#+\s*(?:block|(?:dis)?allow|deny|prevent)\b/i;

function proseStatements(url: string, lines: string[], kind: PolicyKind, hasDirectives: boolean): Statement[] {
  const prose = lines.filter((line) => !LINK_LINE.test(line) && !CAPTION.test(line)).join('\n');
  if (!prose) return [];
  const { verdict, quote, aiRefusal, unreadLanguage } = judgeTermsText(prose, kind === 'ai' ? IN_TERMS : IN_PASSING);
  const statements = aiRefusal ? [everywhere(url, 'no-ai', aiRefusal)] : [];
  if (quote && verdict === 'forbids') statements.push(everywhere(url, 'stop', quote));
  // An llms.txt is seldom about access, so one that cannot be read is no reason to wait. An ai.txt has no other job,
  // but beside directives, what is left over is more often names and notes than a foreign language.
  if (quote && verdict === 'unclear' && (!unreadLanguage || (kind === 'ai' && !hasDirectives)))
    statements.push(everywhere(url, 'unclear', quote));
  return statements;
}

function entriesFor(entries: Entry[], agent: string): Entry[] {
  const name = entries.some(({ agents }) => agents?.has(agent)) ? agent : '*';
  return entries.filter(({ agents }) => !agents || agents.has(name));
}

/** Whatever an AI crawler is refused by name is withheld from AI. */
function aiAgentStatements(url: string, entries: Entry[], understood: Set<number>): Statement[] {
  const addressed = entries.filter(({ agents }) => agents);
  const statements = AI_AGENTS.flatMap((agent) => {
    const own = addressed.filter(({ agents }) => agents?.has(agent));
    return entryStatements(url, own, understood).filter(({ effect }) => /^(?:stop|reserved|no-ai)$/.test(effect));
  });
  return statements.map((statement) => ({ ...statement, effect: 'no-ai' }));
}

/** Reads an ai.txt or llms.txt. Neither has one format for access rules, and owners use the same dialects in both. */
export function readPolicyFile(url: string, text: string, agent: string, kind: PolicyKind): AccessFile | null {
  const isJson = /^\s*\{/.test(text);
  const lines = (isJson ? text.replace(/[{[,](?=\s*")|(?=[}\]])/g, '$&\n') : text).split(/\r\n?|\n/);
  const entries = entriesIn(lines);
  const ours = entriesFor(entries, agent.toLowerCase());
  // A line for another bot is no prose for us.
  const understood = new Set(entries.filter(({ agents }) => agents && !agents.has('*')).map(({ at }) => at));

  const [plain, fenced] = [ours.filter(({ isFenced }) => !isFenced), ours.filter(({ isFenced }) => isFenced)];
  const statements = [
    ...entryStatements(url, plain, understood),
    ...entryStatements(url, fenced, understood).map(
      (each): Statement => (each.effect === 'stop' ? { ...each, effect: 'unclear' } : each),
    ),
    ...aiAgentStatements(url, entries, understood),
    ...proseStatements(
      url,
      lines.filter((_, at) => !understood.has(at)),
      kind,
      entries.length > 1,
    ),
  ];
  const crawlDelay = crawlDelayOf(
    plain
      .map((entry) => ({ ...entry, key: wordsIn(entry.key).join('-') }))
      .filter(({ key, agents }) => agents || key !== 'rate-limit'),
  );
  const looksLikeOne = !isJson && (entries.length > 1 || lines.some((line) => line.startsWith('#')));
  if (!statements.length && !crawlDelay && !looksLikeOne) return null;
  return { statements: [...new Map(statements.map((each) => [JSON.stringify(each), each])).values()], crawlDelay };
}
