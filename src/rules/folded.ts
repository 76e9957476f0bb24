const MAX_STEP_CHARS = 200;
const NOT_ASCII = /[^ -~]/;

/** Text as word lists spell it: lower case, no accents, and one space between words. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  const bare = NOT_ASCII.test(lower)
    ? lower
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .replaceAll('ß', 'ss')
    : lower;
  return bare.replace(/[^a-z\d\u0370-\u1fff\u3040-\ud7ff]+/g, ' ').trim();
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
  const route = routeOf(url).split('?', 1)[0];
  return `${url.pathname}/${route}`
    .split('/')
    .filter(Boolean)
    .map((step) => folded(wordsOfStep(step.slice(0, MAX_STEP_CHARS))))
    .filter((step) => step && step !== 'index');
}

/** The fragment, where it is a single-page app's `#/route` or `#!/route`; otherwise empty. */
export function routeOf({ hash }: URL): string {
  return /^#!?\/./.test(hash) ? hash : '';
}

function wordsOfStep(step: string): string {
  const name = step.replace(/\.(?:[sx]?html?|php\d?|aspx?|jsp|cfm|cgi|do|action|json)(?:;.*)?$|;.*/i, '');
  const text = name.includes('%') ? new URLSearchParams(`s=${name}`).get('s') : name;
  return (text ?? name).replace(/([a-z])([A-Z])/g, '$1 $2');
}
