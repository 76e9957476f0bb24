import { unescape as percentDecoded } from 'node:querystring';

/** Word lists judge labels and lines; the rest of a longer text is cut. */
const MAX_FOLDED_CHARS = 1000;
const MAX_STEP_CHARS = 200;
const [SPACE, SHARP_S, S] = [0x20, 0xdf, 0x73];

/** For each Latin character, the code of the plain letter or digit that it is spelt with, or of a space. */
const PLAIN = Uint8Array.from({ length: 0x300 }, (_, code) => {
  const plain = String.fromCharCode(code).toLowerCase().normalize('NFD').charAt(0);
  return /[a-z\d]/.test(plain) ? plain.charCodeAt(0) : SPACE;
});

/**
 * Text as word lists spell it: lower case, no accents on Latin letters, and one space between words.
 * Built from codes, so that Latin text gives a one-byte string: V8 compiles a pattern once for each width.
 */
export function folded(text: string): string {
  const codes: number[] = [];
  let last = SPACE;
  for (let at = 0; at < text.length && at < MAX_FOLDED_CHARS; at++) {
    const code = text.charCodeAt(at);
    const isAccent = code >= 0x300 && code < 0x370;
    const isLetter = (code >= 0x370 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
    const plain =
      code === SHARP_S ? S : (PLAIN[code] ?? (isLetter ? text.charAt(at).toLowerCase().charCodeAt(0) : SPACE));
    if (isAccent || (plain === SPACE && last === SPACE)) continue;
    if (code === SHARP_S) codes.push(S);
    codes.push(plain);
    last = plain;
  }
  if (last === SPACE) codes.pop();
  return String.fromCharCode(...codes);
}

/** The entries of a comma-separated list, which may run over several lines. */
export function entriesOf(list: string): string[] {
  return list.trim().split(/,\s+/);
}

/** A pattern for any entry of a list. An entry is a regular expression in which `*` is the rest of a word. */
export const anyOf = (list: string): string => `(?:${entriesOf(list).join('|').replaceAll('*', '[a-z]*')})`;

/** Matches folded text that holds an entry as whole words. */
export const holding = (list: string): RegExp => new RegExp(`\\b${anyOf(list)}\\b`);
export const startingWith = (list: string): RegExp => new RegExp(`^${anyOf(list)}\\b`);
export const being = (list: string): RegExp => new RegExp(`^${anyOf(list)}$`);

/** The folded steps of a URL's path and of a single-page app's route, without a file's extension. */
export function stepsOf(url: URL): string[] {
  const route = routeOf(url);
  const steps: string[] = [];
  for (const written of partsOf(route ? `${url.pathname}/${route.split('?', 1)[0]}` : url.pathname, '/')) {
    const step = folded(wordsOfStep(written.slice(0, MAX_STEP_CHARS)));
    if (step && step !== 'index') steps.push(step);
  }
  return steps;
}

/** The parts between separators that are not empty. On a short text, `split` costs several times as much. */
export function partsOf(text: string, separator: ' ' | '/'): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(separator, start);
    const end = found < 0 ? text.length : found;
    if (end > start) parts.push(text.slice(start, end));
    start = end + 1;
  }
  return parts;
}

/** The fragment, where it is a single-page app's `#/route` or `#!/route`; otherwise empty. */
export function routeOf({ hash }: URL): string {
  return /^#!?\/./.test(hash) ? hash : '';
}

function wordsOfStep(step: string): string {
  if (!/[.;%A-Z]/.test(step)) return step;
  const name = step.replace(/\.(?:[sx]?html?|php\d?|aspx?|jsp|cfm|cgi|do|action|json)(?:;.*)?$|;.*/i, '');
  const text = name.includes('%') ? percentDecoded(name) : name;
  return /[A-Z]/.test(text) ? text.replace(/([a-z])([A-Z])/g, '$1 $2') : text;
}
