import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parsePage } from '../../src/page/parse.js';

/** Other people's corpora and vectors. Tests that read them are skipped where the folder is absent. */
export const SHARED = fileURLToPath(new URL('../../../shared/', import.meta.url));
export const hasShared = existsSync(`${SHARED}corpus`);

export function pageOf(html, url = 'https://larkspur.example/') {
  const page = parsePage(html, url);
  if (!page) throw new Error('the page nests too deep');
  return page;
}
