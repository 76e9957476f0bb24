import { isAiCrawler } from '../robots/ai-crawlers.js';
import { agentsIn } from '../robots/groups.js';
import { patternOf } from '../robots/pattern.js';
import { type Rule, ranked } from '../robots/rules.js';
import { type Meaning, meaningOf, pathsIn, wordsIn } from './directive.js';
import { NEGATING, NEUTRAL, PERMITTING } from './directive-words.js';
import type { Entry } from './policy-lines.js';
import { byPath, type Effect, EVERY_PATH, pathIn, refusing, type Statement } from './statement.js';
import { USAGE_FIELDS, usageStatements } from './usage.js';

const FILE_TYPE = /^\*\.\w+$/;
/** Spawning's files list types, and a page is HTML whatever its address. This outranks `/`, and yields to a folder. */
const EVERY_PAGE = '/**';
const EVERYTHING = /^(?:all|everything|all (?:content|pages|bots|crawlers)|entire (?:web)?site|yes|true)\.?$/i;
const REFUSING_TOKEN = /^no[ -]?(?:ai|train|index|scrap|crawl)[\w-]*$/i;

/** Whether a key only allows or only refuses, leaving it to the value to say what: `Disallow`, `Blocked paths`. */
function senseOf(key: string): 'allow' | 'refuse' | null {
  const words = wordsIn(key).filter((word) => !NEUTRAL.test(word));
  if (!words.length || !words.every((word) => NEGATING.test(word) || PERMITTING.test(word))) return null;
  if (words.some((word) => /^no(?:ai|archive|snippet)$/.test(word))) return null;
  return words.some((word) => NEGATING.test(word)) ? 'refuse' : 'allow';
}

function patternFor(path: string): string {
  if (/^\*\.html$/i.test(path)) return EVERY_PAGE;
  return patternOf(FILE_TYPE.test(path) ? `${path}$` : path);
}

function patternsIn({ key, value }: Entry): string[] {
  if (EVERYTHING.test(value) && /^(?:dis)?allow$/i.test(key)) return ['/'];
  return (/^https?:\S+$/.test(value) ? [pathIn(value)] : pathsIn(value)).map(patternFor);
}

/** A value may itself list uses: `Disallow: training, scraping`, `Usage-Policy: train=no`, `Robots: noai`. */
function meaningsIn({ key, value }: Entry, sense: ReturnType<typeof senseOf>): Meaning[] {
  const whole = sense ? null : meaningOf(key, value);
  if (whole) return [whole];
  return value.split(/[,;]/).flatMap((written): Meaning | Meaning[] => {
    const item = written.trim();
    const [, use, answer] = /^([\w -]+)=([\w -]+)$/.exec(item) ?? [];
    if (use && answer) return meaningOf(use, answer) ?? [];
    if (REFUSING_TOKEN.test(item)) return meaningOf(item.replace(/^no/i, 'no '), 'yes') ?? [];
    if (sense !== 'refuse') return [];
    return agentsIn(item).some(isAiCrawler) ? { effect: 'no-ai', paths: [] } : (meaningOf(item, 'refused') ?? []);
  });
}

/** What a set of entries, all addressed to one bot, says to it; `understood` gains each entry that said anything. */
export function entryStatements(url: string, entries: Entry[], understood: Set<number>): Statement[] {
  const access: Rule[] = [];
  const uses = new Map<Effect, Rule[]>();
  const usageLines: string[] = [];
  const refuse = (effect: Effect, pattern: string, line: string): void => {
    if (!uses.get(effect)?.push(refusing(pattern, line))) uses.set(effect, [refusing(pattern, line)]);
  };

  for (const entry of entries) {
    const { key, value, line, at } = entry;
    if (USAGE_FIELDS.includes(key.toLowerCase()) && value.includes('=')) {
      usageLines.push(`${key}: ${value}`);
      understood.add(at);
      continue;
    }
    const sense = senseOf(key);
    const patterns = sense ? patternsIn(entry) : [];
    for (const pattern of patterns) access.push(sense === 'allow' ? [pattern] : refusing(pattern, line));
    // Spawning's word for refusing text as such.
    if (sense === 'refuse' && value === '*.txt') refuse('no-ai', EVERY_PATH, line);
    const meanings = patterns.length ? [] : meaningsIn(entry, sense);
    for (const { effect, paths } of meanings)
      for (const pattern of paths.length ? paths.map(patternFor) : [EVERY_PATH])
        if (effect) refuse(effect, pattern, line);
    if (patterns.length || meanings.length) understood.add(at);
  }

  // These files have no rule for a tie, so `Allow: /` beside `Disallow: /` is a refusal.
  const barred = ranked(access, 'refusal');
  return [
    ...byPath(url, 'stop', barred),
    ...[...uses].flatMap(([effect, rules]) => byPath(url, effect, ranked(rules, 'refusal'))),
    ...byPath(url, 'no-ai', barred),
    ...usageStatements(url, usageLines),
  ];
}
