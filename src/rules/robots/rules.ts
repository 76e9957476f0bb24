import { type Directive, isRule } from './groups.js';
import { matches, patternOf } from './pattern.js';

/** An `Allow` is its pattern alone; a `Disallow` also has its line, to be quoted. */
export type Rule = [pattern: string, refusingLine?: string];

/** Ranks rules so that the first match decides: the longest pattern first, and of two as long, the kind that wins ties. */
export function ranked(rules: Rule[], tieWinner: 'allow' | 'refusal'): Rule[] {
  const sign = tieWinner === 'allow' ? 1 : -1;
  const seen = new Set<string>();
  const ranking = rules
    .toSorted((a, b) => b[0].length - a[0].length || sign * (a.length - b.length))
    .filter(([pattern]) => !seen.has(pattern) && seen.add(pattern));
  // An `Allow` that outranks no `Disallow` changes nothing.
  while (ranking.at(-1)?.length === 1) ranking.pop();
  return ranking;
}

/** The `Allow` and `Disallow` lines among `directives`, ranked as RFC 9309 asks. */
export function rulesOf(directives: Directive[]): Rule[] {
  const rules = directives
    .filter((directive) => isRule(directive) && directive.value)
    .map(({ key, value, line }): Rule => (key === 'allow' ? [patternOf(value)] : [patternOf(value), line]));
  return ranked(rules, 'allow');
}

/** The `Disallow` line that decides for `subject`, or `null` where it is allowed. */
export function refusingLine(rules: Rule[], subject: string): string | null {
  return rules.find(([pattern]) => matches(pattern, subject))?.[1] ?? null;
}
