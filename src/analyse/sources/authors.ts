import { type Thing, textsOf } from '../../extract/thing.js';
import type { Page } from '../../page/page.js';
import { authorOf } from './entry.js';
import { isArticle } from './published/stated.js';

/** Journals give one such tag for each author. */
const LISTING_METAS = ['citation_author', 'dc.creator', 'dcterms.creator', 'parsely-author'];
const BY = /^(?:by|von|par|por|door):? /i;

/** All of an article's authors: from its JSON-LD, else its meta tags, else the byline that Readability found. */
export function articleAuthorOf(page: Page, things: Thing[], byline: string | null | undefined): string | null {
  const marked = things
    .find((thing) => isArticle(thing) && thing.properties.has('author'))
    ?.properties.get('author')
    ?.flatMap((author) => (typeof author === 'string' ? author : textsOf(author, 'name').slice(0, 1)));
  const tagged = (name: string): string[] => page.metas.flatMap((meta) => (meta.name === name ? meta.content : []));
  const lists = [marked ?? [], ...LISTING_METAS.map(tagged), tagged('author'), byline ? [byline] : []];
  const namesIn = (list: string[]): string[] =>
    list.filter((name) => !/[@/]/.test(name)).map((name) => name.trim().replace(BY, ''));
  return lists.map((list) => authorOf(namesIn(list))).find(Boolean) ?? null;
}
