import type { Rereading, Site } from '../model/store/sites.js';
import type { PageMemo, VisitMemory } from '../read/page-memo.js';

/** The hash of the bytes is followed by that of the headers' signals. 0.1.0 kept it alone, as `hash`. */
const bodyHash = (page: PageMemo & { hash?: string }): string | undefined =>
  page.hashes?.bytes.split(' ')[0] ?? page.hash;

/** Whether a newer release has read what an older one did, so that a different listing may say nothing about the business. */
export function rereadingOf(site: Site<VisitMemory> | null, { version, pages }: VisitMemory): Rereading | null {
  if (!site?.listing || !site.memory || site.memory.version === version) return null;
  const before = new Map(site.memory.pages.map((page) => [page.url, bodyHash(page)]));
  const isSame = (page: PageMemo): boolean => bodyHash(page) !== undefined && bodyHash(page) === before.get(page.url);
  if (pages.every((page, at) => isSame(page) || (at > 0 && !before.has(page.url)))) return 'same-pages';
  // Many pages differ at every request. They are the same business's while its name is among their candidate facts.
  const isNamed = JSON.stringify(pages.map(({ facts }) => facts)).includes(JSON.stringify(site.listing.name));
  return isNamed || (pages[0] && isSame(pages[0])) ? 'same-business' : null;
}
