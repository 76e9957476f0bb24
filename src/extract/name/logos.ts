import type { Element, Page } from '../../page/page.js';

const TOP_IMAGES = 3;

const isMarked = (element: Element | null): boolean =>
  element !== null && /logo|brand|site-?(?:title|name)/i.test(`${element.attrs.class} ${element.attrs.id}`);

/** The first picture that is marked as a logo, and the page's first of all. Further down, a logo is as often a supplier's. */
export function logoOn({ elements }: Page): { image?: Element; isSure: boolean; first?: Element } {
  const images = elements.filter(({ tag }) => tag === 'img');
  const image = images.find(
    (element) =>
      /logo/i.test(`${element.attrs.alt} ${element.attrs.src?.slice(0, 300)}`) ||
      isMarked(element) ||
      isMarked(element.parent),
  );
  return { image, isSure: image !== undefined && images.indexOf(image) < TOP_IMAGES, first: images[0] };
}

/** The text of the site's logo: a picture that is marked as one or that tops the page, and links to the home page. */
export function logosOn(page: Page): { text: string; isSure: boolean }[] {
  const { links, url } = page;
  const { image, isSure, first } = logoOn(page);
  const root = URL.parse('/', url)?.href ?? '';
  const homeLinks = links
    .slice(0, 40)
    .filter(
      (link) =>
        isMarked(link.element) ||
        isMarked(link.element.parent) ||
        (link.url.startsWith(root) && /^(?:index\.\w+)?#?$/.test(link.url.slice(root.length))),
    );
  return [
    { text: image?.attrs.alt ?? '', isSure },
    { text: first && first !== image && opensPage(first) ? (first.attrs.alt ?? '') : '', isSure: true },
    ...homeLinks
      .slice(0, 2)
      .map(({ text, element }) => ({ text, isSure: isMarked(element) || isMarked(element.parent) })),
  ];
}

/** Whether no text comes before an element. */
function opensPage(element: Element): boolean {
  const hasText = (node: Element | string): boolean =>
    typeof node === 'string' ? node.trim() !== '' : node.tag !== 'head' && node.children.some(hasText);
  for (let inner = element; inner.parent; inner = inner.parent) {
    const { children } = inner.parent;
    if (children.slice(0, children.indexOf(inner)).some(hasText)) return false;
  }
  return true;
}
