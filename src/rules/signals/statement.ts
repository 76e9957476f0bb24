import { evidenceOf } from '../../model/outcome.js';
import { targetOf, webUrl } from '../../model/url.js';
import type { Rule } from '../robots/rules.js';

export type Effect = 'stop' | 'reserved' | 'unclear' | 'no-ai' | 'nofollow' | 'noarchive' | 'snippet';

/** One thing that a site has said, in the form that every kind of signal is reduced to. Plain JSON. */
export interface Statement {
  /** Where it was said. */
  url: string;
  effect: Effect;
  /** The first rule that matches a path decides; the effect applies if that rule has a line to quote. */
  rules: Rule[];
  /** For `snippet`: the most characters that may be shown. */
  maxChars?: number;
  /** The time before which it does not apply. */
  fromMs?: number;
  /** The only site that it applies to. */
  host?: string;
}

/** The empty pattern matches every path, and yields to any other. */
export const EVERY_PATH = '';

/** A rule that refuses, with no more of its line than evidence can hold. */
export function refusing(pattern: string, line: string): Rule {
  return [pattern, evidenceOf('', line).quote];
}

export function everywhere(url: string, effect: Effect, line: string): Statement {
  return { url, effect, rules: [refusing(EVERY_PATH, line)] };
}

/** No statement where the rules refuse nothing. */
export function byPath(url: string, effect: Effect, rules: Rule[]): Statement[] {
  return rules.some(([, line]) => line) ? [{ url, effect, rules }] : [];
}

/** A location as a path pattern. Owners also write whole URLs, and leave out the first slash. */
export function pathIn(location: string): string {
  const url = webUrl(location);
  if (url) return targetOf(url);
  return /^[/*]/.test(location) ? location : `/${location}`;
}
