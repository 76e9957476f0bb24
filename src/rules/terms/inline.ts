import { unescape as decodePercents } from 'node:querystring';
import { type Element, type Page, textOf } from '../../page/page.js';
import { judgeLines } from './judge.js';
import { rankOf } from './link-names.js';
import { withoutFragment } from './links.js';
import { linesOfPage } from './paragraphs.js';
import { hasTerms, type TermsVerdict } from './verdict.js';

/** The attributes by which a link or a button names the dialog that it opens. */
const TARGET_ATTRIBUTES = [
  'data-bs-target',
  'data-target',
  'aria-controls',
  'popovertarget',
  'commandfor',
  'data-modal',
  'data-open',
] as const;

/**
 * The verdict on terms that stand in the page itself, behind a link such as `#terms` or a button that opens a dialog.
 * `null` if there is no such link, or if it leads to no text.
 */
export function inlineTerms(page: Page): TermsVerdict | null {
  const targets = targetsOf(page);
  if (!targets) return null;
  const inside = new Set<Element>();
  for (const element of page.elements) {
    const { id, name } = element.attrs;
    if (targets.has(id ?? name ?? '') || (element.parent && inside.has(element.parent))) inside.add(element);
  }
  const part = page.blocks.filter(({ element }) => inside.has(element));
  const verdict = judgeLines(linesOfPage(page, part).map((line) => ({ ...line, furniture: false })));
  if (hasTerms(verdict)) return verdict;

  // The target is a bare anchor or a heading, or only a script knows it: the terms are what follows their title.
  const anchor = page.elements.findIndex((element) => inside.has(element));
  const following = new Set(anchor < 0 ? [] : page.elements.slice(anchor));
  const start = page.blocks.findIndex(({ element, heading, text }) =>
    anchor < 0 ? heading > 0 && rankOf(text) !== null : following.has(element),
  );
  const rest = start < 0 ? null : judgeLines(linesOfPage(page, page.blocks.slice(start)));
  return rest && hasTerms(rest) ? rest : null;
}

/** The ids that the page's own terms links point at, which may be none; `null` if it has no such link. */
function targetsOf(page: Page): Set<string> | null {
  const own = withoutFragment(page.url);
  const openers = new Map<Element, string>();
  for (const { url, text, element } of page.links) {
    const local = url.startsWith(`${own}#`);
    const fragment = local ? decodePercents(url.slice(own.length + 1)) : '';
    if ((local || url.startsWith('javascript:')) && (rankOf(text) ?? rankOf(fragment))) openers.set(element, fragment);
  }
  for (const element of page.elements) {
    const opens = element.tag === 'button' || (element.tag === 'a' && !element.attrs.href);
    if (opens && rankOf(textOf(element))) openers.set(element, '');
  }
  if (openers.size === 0) return null;
  const ids = [...openers].flatMap(([{ attrs }, fragment]) => [
    fragment,
    ...TARGET_ATTRIBUTES.map((name) => attrs[name]),
  ]);
  return new Set(ids.flatMap((id) => id?.replace(/^#/, '') || []));
}
