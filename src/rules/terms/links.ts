import type { Page } from '../../page/page.js';

export interface TermsLink {
  url: string;
  kind: 'terms' | 'notice';
}

const TERMS = /\b(?:terms|t&cs?|agb|nutzungsbedingungen|cgu|cgv|t[eé]rminos|termini|termos|voorwaarden)\b/i;
const NOTICE = /\b(?:impressum|mentions l[eé]gales|aviso legal|legal)\b/i;

export function termsLinks(page: Page): TermsLink[] {
  const links = page.links.filter(({ url }) => url.startsWith('http') && !url.includes('#'));
  const urls = (label: RegExp): string[] => [
    ...new Set(links.filter(({ text }) => label.test(text)).map(({ url }) => url)),
  ];
  return [
    ...urls(TERMS).map((url): TermsLink => ({ url, kind: 'terms' })),
    ...urls(NOTICE).map((url): TermsLink => ({ url, kind: 'notice' })),
  ];
}
