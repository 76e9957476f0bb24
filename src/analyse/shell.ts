import type { Page } from '../page/page.js';
import { isShell } from '../rules/shell.js';
import { type Document, textOfDocument } from './document.js';

/** A page that has nothing to read until its scripts have run. */
export interface Shell {
  html: string;
  /** The scripts that a browser is going to ask for. */
  scripts: string[];
}

export function shellOf(document: Document, page: Page): Shell | null {
  return isShell(page) ? asShell(document, page) : null;
}

export function asShell(document: Document, page: Page): Shell {
  // Beside modules, other scripts may be only for older browsers.
  const modules = page.scripts.filter(({ type }) => type === 'module');
  const named = modules.length
    ? modules
    : page.scripts.filter(({ type }) => type === '' || type.endsWith('/javascript'));
  const preloaded = page.relations.filter(({ rel }) => rel === 'modulepreload').map(({ url }) => url);
  return { html: textOfDocument(document), scripts: [...named.flatMap(({ src }) => src ?? []), ...preloaded] };
}
