import { patternOf } from '../robots/pattern.js';
import { type Rule, ranked } from '../robots/rules.js';
import { byPath, type Effect, EVERY_PATH, refusing, type Statement } from './statement.js';

export const USAGE_FIELDS = ['content-signal', 'content-usage'];

/** The uses of Content-Signal and of Content-Usage, with those of its earlier drafts. */
const AI_USE = /^(?:ai|ai-(?:train(?:ing)?|input|use|output|index)|train-(?:gen)?ai|genai|inference)$/;
const ALL_USES = new Map<string, Effect>([
  ['all', 'stop'],
  ['bots', 'stop'],
  ['tdm', 'reserved'],
]);
/** `use=immediate` lets nothing be kept. `use=reference` allows a link and an excerpt, but no summary and no copy. */
const USE_EFFECTS: [Effect, string[]][] = [
  ['stop', ['immediate']],
  ['no-ai', ['reference']],
  ['noarchive', ['reference']],
];
const LINE = /^([\w-]+)[:\s]*(\/[^\s,]*)?(.*)$/s;
const PREFERENCE = /(?<![\w-])([\w-]+)\s*=\s*["']?(\w+)/g;
/** Each vocabulary's word is taken in the other too: a misspelt refusal is still a refusal. */
const NO = /^(?:no?|false|0|disallow|deny)$/;
const YES = /^(?:y(?:es)?|true|1|allow)$/;

function effectsOf(use: string, preferences: Map<string, string>): Effect[] {
  if (use === 'search') return ['stop'];
  if (AI_USE.test(use)) return ['no-ai'];
  const effect = ALL_USES.get(use);
  if (!effect) return [];
  return YES.test(preferences.get('search') ?? '') ? ['no-ai'] : [effect, 'no-ai'];
}

/** What one preference decides: each effect that it bears on, and whether it brings that effect or lifts it. */
function decisionsOf(use: string, value: string, preferences: Map<string, string>): [Effect, boolean][] {
  if (use === 'use') return USE_EFFECTS.map(([effect, levels]) => [effect, levels.includes(value)]);
  const refused = refuses(value);
  return refused === null ? [] : effectsOf(use, preferences).map((effect) => [effect, refused]);
}

function refuses(value: string): boolean | null {
  if (NO.test(value)) return true;
  return YES.test(value) ? false : null;
}

/** Reads whole `Content-Signal: …` and `Content-Usage: …` lines. For each use, the longest path that states it decides. */
export function usageStatements(url: string, lines: string[]): Statement[] {
  const byUse = new Map<string, { effect: Effect; rules: Rule[] }>();
  for (const line of lines) {
    const [, field = '', path, list = ''] = LINE.exec(line) ?? [];
    const pattern = path && path !== '/' ? patternOf(path) : EVERY_PATH;
    const pairs = [...list.toLowerCase().replaceAll('_', '-').matchAll(PREFERENCE)];
    const preferences = new Map(pairs.map(([, use = '', value = '']) => [use, value]));
    for (const [use, value] of preferences) {
      for (const [effect, refused] of decisionsOf(use, value, preferences)) {
        const key = `${field.toLowerCase()} ${use} ${effect}`;
        const stated = byUse.get(key) ?? { effect, rules: [] };
        byUse.set(key, stated);
        stated.rules.push(refused ? refusing(pattern, line) : [pattern]);
      }
    }
  }
  return [...byUse.values()].flatMap(({ effect, rules }) => byPath(url, effect, ranked(rules, 'refusal')));
}
