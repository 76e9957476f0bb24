import { type Directive, isRule } from './groups.js';
import { matches, patternOf } from './pattern.js';

/** An `Allow` is its pattern alone; a `Disallow` also has its line, to be quoted. */
export type Rule = [pattern: string, refusingLine?: string];

/** The rules among `directives`, ranked so that the first match decides: longest first, and `Allow` first in a tie. */
export function rulesOf(directives: Directive[]): Rule[] {
  const byPattern = new Map<string, Rule>();
  for (const directive of directives) {
    if (!isRule(directive) || !directive.value) continue;
    const pattern = patternOf(directive.value);
    if (directive.key === 'allow') byPattern.set(pattern, [pattern]);
    else if (!byPattern.has(pattern)) byPattern.set(pattern, [pattern, directive.line]);
  }
  const ranked = [...byPattern.values()].sort((a, b) => b[0].length - a[0].length || a.length - b.length);
  // An `Allow` that outranks no `Disallow` changes nothing.
  while (ranked.at(-1)?.length === 1) ranked.pop();
  return ranked;
}

/** The `Disallow` line that decides for `subject`, or `null` where it is allowed. */
export function refusingLine(rules: Rule[], subject: string): string | null {
  return rules.find(([pattern]) => matches(pattern, subject))?.[1] ?? null;
}
