import { unescape as percentDecoded } from 'node:querystring';
import { foldWords } from './fold.js';
import { partsOf } from './word-list.js';

const MAX_STEP_CHARS = 200;

export function isPdfUrl({ pathname }: URL): boolean {
  return /\.pdf$/i.test(pathname);
}

/** The folded steps of a URL's path and of a single-page app's route, without a file's extension. */
export function stepsOf(url: URL): string[] {
  const route = routeOf(url);
  const steps: string[] = [];
  for (const written of partsOf(route ? `${url.pathname}/${route.split('?', 1)[0]}` : url.pathname, '/')) {
    const step = foldWords(wordsOfStep(written.slice(0, MAX_STEP_CHARS)));
    if (step && step !== 'index') steps.push(step);
  }
  return steps;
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
