import { jsonrepair } from 'jsonrepair';
import { patternOf } from '../robots/pattern.js';
import type { Rule } from '../robots/rules.js';
import { answerIn, meaningOf, wordsIn } from './directive.js';
import { byPath, EVERY_PATH, everywhere, pathIn, refusing, type Statement } from './statement.js';

const MAX_DEPTH = 8;
/** An object with more locations than this is taken to speak of every path. */
const MAX_LOCATIONS = 50;
const MAX_REPAIRED_CHARS = 20_000;
const LOCATION_KEY = /^(?:locations?|paths?|pattern|url ?pattern|target|scope|resource)$/;
const RESERVATION_KEY = /^(?:tdm ?)?(?:rights )?reserv(?:ation|ed)$/;
const TOPIC_KEY = /tdm|mining|reserv/;

/** What a walk through the file has found. */
interface Survey {
  reservations: Rule[];
  aiRefusals: Rule[];
  /** The file speaks of mining. */
  isOnTopic: boolean;
  /** Some statement in it was understood, whichever way it went. */
  isUnderstood: boolean;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.length > MAX_REPAIRED_CHARS ? text : jsonrepair(text));
  } catch {
    return null;
  }
}

function locationsIn(entries: [string, unknown][]): string[] {
  return entries.flatMap(([key, value]) => {
    const name = wordsIn(key).join(' ');
    if (!LOCATION_KEY.test(name)) return [];
    const values = typeof value === 'object' && value ? Object.values(value) : [value];
    const paths = values.filter((each) => typeof each === 'string');
    return paths
      .filter((path) => name === 'location' || /^(?:[/*]|https?:)/.test(path))
      .map(pathIn)
      .map(patternOf);
  });
}

function note(survey: Survey, key: string, value: string, patterns: string[], line: string): void {
  const name = wordsIn(key).join(' ');
  const rulesFor = (refused: boolean): Rule[] => patterns.map((each) => (refused ? refusing(each, line) : [each]));
  survey.isOnTopic ||= TOPIC_KEY.test(name);
  if (RESERVATION_KEY.test(name)) {
    const refused = /^(?:1|true|yes|reserved|all)$/i.test(value);
    const isFree = /^(?:0|false|no|none)$/i.test(value);
    survey.isUnderstood ||= refused || isFree || /^\d+$/.test(value);
    if (refused || isFree) for (const rule of rulesFor(refused)) survey.reservations.push(rule);
    return;
  }
  const meaning = meaningOf(key, value);
  if (!meaning) return;
  survey.isUnderstood = true;
  const refusals = meaning.effect === 'no-ai' ? survey.aiRefusals : survey.reservations;
  const isRefusal = meaning.effect === 'no-ai' || meaning.effect === 'stop' || meaning.effect === 'reserved';
  if (isRefusal) for (const rule of rulesFor(true)) refusals.push(rule);
}

/** Few real files have the standard's shape, so any object may give a location, which what lies inside it inherits. */
function walk(survey: Survey, node: unknown, parent: string, inherited: string[], depth: number): void {
  if (typeof node !== 'object' || !node || depth > MAX_DEPTH) return;
  if (Array.isArray(node)) {
    for (const item of node) {
      if (typeof item === 'string' && /^(?:disallow|den|prohibit)/i.test(parent))
        note(
          survey,
          /^[/*]/.test(item) ? 'mining' : item,
          'denied',
          /^[/*]/.test(item) ? [patternOf(item)] : inherited,
          `"${parent}": ["${item}"]`,
        );
      else walk(survey, item, parent, inherited, depth + 1);
    }
    return;
  }
  const entries = Object.entries(node);
  const locations = locationsIn(entries);
  const stated = locations.length ? locations : inherited;
  const patterns = stated.length > MAX_LOCATIONS ? [EVERY_PATH] : stated;
  const action = entries.find(([key, value]) => /^(?:type|action|purpose|use)$/.test(key) && typeof value === 'string');
  if (action && /^(?:prohibit|permission)/i.test(parent) && !entries.some(([, value]) => answerIn(String(value))))
    note(survey, action[1], /^prohibit/i.test(parent) ? 'denied' : 'allowed', patterns, `"${parent}": "${action[1]}"`);
  for (const [key, value] of entries) {
    const isPath = key.startsWith('/');
    if (typeof value === 'object') {
      survey.isOnTopic ||= TOPIC_KEY.test(key) && Object.keys(value ?? {}).length > 0;
      walk(survey, value, key, isPath ? [patternOf(key)] : patterns, depth + 1);
      continue;
    }
    const line = `"${key}": ${JSON.stringify(value)}`;
    if (isPath) note(survey, 'reservation', String(value), [patternOf(key)], line);
    else if (/^(?:status|allow(?:ed)?|permitted|policy|permission|default)$/.test(key))
      note(survey, `${action?.[1] ?? (parent || 'mining')} ${key}`, String(value), patterns, line);
    else note(survey, key, String(value), patterns, line);
  }
}

/** What a tdmrep.json says, or `null` if the text is not one. The first location that matches decides. */
export function tdmrepStatements(url: string, text: string): Statement[] | null {
  const root = /^\s*(?:[[{]|\/[/*])/.test(text) ? parse(text) : null;
  if (!root) {
    const line = /tdm[-_]reservation\W{1,4}1\b/i.exec(text)?.[0];
    return line ? [everywhere(url, 'reserved', line)] : null;
  }
  const survey: Survey = { reservations: [], aiRefusals: [], isOnTopic: false, isUnderstood: false };
  walk(survey, root, '', [EVERY_PATH], 0);
  if (!survey.isUnderstood)
    return survey.isOnTopic
      ? [everywhere(url, 'unclear', 'The file speaks of mining in a form that cannot be read.')]
      : null;
  // What is said with no location is a default, so it comes last, and there a refusal wins.
  const rank = ([pattern, line]: Rule): number => (pattern ? 0 : line ? 1 : 2);
  const reservations = survey.reservations.sort((a, b) => rank(a) - rank(b));
  return [...byPath(url, 'reserved', reservations), ...byPath(url, 'no-ai', survey.aiRefusals)];
}
