import { hashOf } from '../model/hash.js';
import type { Page } from '../page/page.js';
import { type Hole, holesIn } from '../rules/holes.js';
import { isShell } from '../rules/shell.js';
import { withoutOneTimeValues } from './content-hash.js';
import { type Document, textOfDocument } from './document.js';

/** A page that is not whole until its scripts have run. */
export interface Shell {
  lacks: 'everything' | Hole[];
  html: string;
  /** The same for each of an app's routes. */
  hash: string;
  /** The scripts that a browser is going to ask for. */
  scripts: string[];
  /** Set for a store locator, whose branches may be in any file that it loads. */
  wantsFiles?: true;
}

/** A page that has nothing to read. */
export function shellOf(document: Document, page: Page): Shell | null {
  return isShell(page) ? asShell(document, page) : null;
}

/** A page that has nothing to read, or has a hole. */
export function unfinishedOf(document: Document, page: Page): Shell | null {
  const lacks = isShell(page) ? 'everything' : holesIn(page);
  return lacks.length ? asShell(document, page, lacks) : null;
}

export function asShell(document: Document, page: Page, lacks: Shell['lacks'] = 'everything'): Shell {
  // Beside an app's modules, other scripts may be only for older browsers.
  const modules = page.scripts.filter(({ type }) => type === 'module');
  const named = modules.length
    ? modules
    : page.scripts.filter(({ type }) => type === '' || type.endsWith('/javascript'));
  const preloaded = page.relations.filter(({ rel }) => rel === 'modulepreload').map(({ url }) => url);
  const scripts = [...named.flatMap(({ src }) => src ?? []), ...preloaded];
  return { lacks, html: textOfDocument(document), hash: hashOfShell(document), scripts };
}

/** Covers its scripts, which the hash of a page's content leaves out, but not their nonces. */
export function hashOfShell({ body }: Pick<Document, 'body'>): string {
  return hashOf(withoutOneTimeValues(Buffer.from(body.buffer, body.byteOffset, body.length).toString('latin1')));
}
