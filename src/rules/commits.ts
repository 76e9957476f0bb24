import { foldWords } from '../language/fold.js';
import { ALL_LANGUAGES, inLanguages } from '../language/languages.js';
import { stepsOf } from '../language/url-steps.js';
import {
  ACTING_KEY,
  ACTING_LABEL,
  ACTING_LABEL_PART,
  ACTING_SUBDOMAIN,
  ACTING_VERB,
  ACTION,
  OBJECT,
  VERB_KEY,
} from './commit-words.js';

const STATIC_FILE = /\.(?:m?js|css|map|wasm)$/i;
/** Shopify changes a cart through addresses that look like scripts. */
const CART_SCRIPT = /\/cart\/(?:add|change|update|clear)\.js$/i;
/** WordPress answers its pages' scripts from its administrators' folder. An action with such a name lists a chain's branches. */
const WORDPRESS_DATA = /\/wp-admin\/admin-ajax\.php$/;
const LOCATOR_ACTION = /stores|store_?(?:search|locator|list)|locations|locator|markers|branches/i;
const WRITING_ACTION = /add|save|set|edit|update|import|sync|delete|remove|clear|reset/i;
/** Longer text is a sentence or a whole card, not a button. */
const MAX_LABEL_CHARS = 80;
const MAX_STEP_WORDS = 7;

/** Whether a link signs in or out, buys, adds to a cart, confirms, subscribes or cancels. It is never requested. */
export function commits(url: URL, label = ''): boolean {
  if (STATIC_FILE.test(url.pathname)) return CART_SCRIPT.test(url.pathname);
  if (ACTING_SUBDOMAIN.test(url.hostname)) return true;
  const steps = listsBranches(url) ? [] : stepsOf(url);
  // To miss a page's language must not mean to request such a link.
  return inLanguages(ALL_LANGUAGES, () => labelActs(label) || steps.some(stepActs) || queryActs(url));
}

function listsBranches(url: URL): boolean {
  if (!WORDPRESS_DATA.test(url.pathname)) return false;
  // PHP takes the last.
  const action = url.searchParams.getAll('action').at(-1) ?? '';
  return LOCATOR_ACTION.test(action) && !WRITING_ACTION.test(action);
}

/** Whether a step is an action, with nothing around it but what it acts on. */
function stepActs(step: string): boolean {
  const words = step.split(' ');
  if (words.length > MAX_STEP_WORDS) return false;
  for (let start = 0; start < words.length; start++) {
    for (let end = words.length; end > start; end--) {
      if (ACTION.test(words.slice(start, end).join(' '))) return true;
      if (!OBJECT.test(words[end - 1] ?? '')) break;
    }
    if (!OBJECT.test(words[start] ?? '')) break;
  }
  return false;
}

function labelActs(label: string): boolean {
  if (!label || label.length > MAX_LABEL_CHARS) return false;
  const words = foldWords(label);
  return ACTING_LABEL.test(words) || ACTING_LABEL_PART.test(words);
}

function queryActs(url: URL): boolean {
  if (!url.search) return false;
  for (const [name, value] of url.searchParams) {
    const key = foldWords(name);
    if (ACTING_KEY.test(key)) return true;
    if (!VERB_KEY.test(key)) continue;
    const verbs = value.slice(0, MAX_LABEL_CHARS).split(/[/.|]/).map(foldWords);
    if (verbs.some((verb) => stepActs(verb) || ACTING_VERB.test(verb))) return true;
  }
  return false;
}
