import { foldWords } from '../../language/fold.js';
import { metaOf, type Page } from '../../page/page.js';
import type { AddressClaim } from '../address/claims.js';
import type { Method } from '../candidate.js';
import type { Claim } from '../claim.js';
import { countryNamed } from '../country.js';
import type { Layout } from '../layout.js';
import { CAPITAL, plainWords } from '../letters.js';
import type { Business } from '../markup/businesses.js';
import { type Thing, textsOf } from '../thing.js';
import { hostKey, nameKey, withoutLegalForm } from './compare.js';
import { logosOn } from './logos.js';
import { GREETING, NO_NAME, OPENER, RIGHTS } from './words.js';

/** Where a name was written. Agreement counts only between different kinds. */
export type NameKind =
  | 'business'
  | 'site'
  | 'title'
  | 'heading'
  | 'logo'
  | 'copyright'
  | 'greeting'
  | 'address'
  | 'author'
  | 'prose'
  | 'host';

export interface NameClaim extends Claim<string> {
  kind: NameKind;
}

const SEPARATOR =
  / ?[|•·»«›—¦♦★✦❘│▷►▶➤✓]+ ?| [-–~/>*+]+ |[-–] (?=[A-Z])(?<=\S. )(?<!^.{0,3})| ?:: ?|: | ?– ?|\.{3}|…|[!?] |(?<=[a-z]{4})(?<!dent|habil)\. /;
const SPEAKER =
  /^(?:(?:Here a|A)t|Bei|Chez|Bij|En) ((?:[A-Z][^ ,]{1,20} (?:& |and |of )?){0,4}[A-Z][^ ,]{1,20}),? (?:we|nous|wir)\b/;
const LOGO_WORDS =
  /(?:^|[ _-])(?:(?:company |site |header |main |official |white |black |dark |light )?logo(?:tipo|type)?(?: (?:of|for|de|du|von|van|di|des|der))?|(?:go |back |return )?(?:to )?home ?(?:page)?$)(?=$|[ _-])/gi;
const FILE_NAME = /\.(?:png|jpe?g|gif|svg|webp|avif|html?|php)\b|_|^[a-z\d]+(?:-[a-z\d]+)+$|@|https?:|^www\./i;
/** Where a name ends and its town or its trade is added for search engines. */
const ADDITION = new RegExp(
  `, | \\(| (?:in|near|à|en|a|em|te|bei|im|di|of|is|at|on) (?=[${CAPITAL}\\d]|one |an? |the )| \\d{4,5} `,
  'g',
);
const COPYRIGHT = /(?:©|\(c\)|copyright)(?:[\s©,.:|–-]|copyright|\(c\)|(?:19|20)\d\d|by |von |par |present){0,20}/i;
const MAX_NAME_CHARS = 70;
const MAX_NAME_WORDS = 9;
const MAX_CLAIMS = 60;

/** The names that a page goes by, from its markup, title, logo, headings and copyright line. */
export function namesOn(
  layout: Layout,
  businesses: Business[],
  things: Thing[],
  addresses: AddressClaim[],
): NameClaim[] {
  const { page } = layout;
  const claims: NameClaim[] = [];
  const { locality, region } = addresses[0]?.value ?? {};
  // A town may be part of a name, but not with its state.
  const town = locality && region && `${locality} ${region}`;
  const add = (text: string | undefined, kind: NameKind, method: Method, weight: number, siteWide: boolean): void => {
    if (!text || claims.length >= MAX_CLAIMS) return;
    for (const { value, share } of namesIn(town ? text.replace(` ${town}`, ' | ') : text)) {
      if (claims.some((known) => known.value === value && known.kind === kind && known.weight >= weight * share))
        continue;
      claims.push({ value, method, kind, weight: weight * share, ...(siteWide && { siteWide }) });
    }
  };

  for (const { thing, isLocal, isSubject } of businesses
    .toSorted((a, b) => Number(b.isSubject) - Number(a.isSubject))
    .slice(0, 6))
    add(
      textsOf(thing, 'name')[0] ?? textsOf(thing, 'legalname')[0],
      'business',
      thing.method,
      (isLocal ? 0.9 : 0.6) * (thing.method === 'embedded' ? 0.6 : 1) * (isLocal && !isSubject ? 0.7 : 1),
      !isSubject,
    );
  const website = things.find(({ types }) => types.includes('website'));
  add(metaOf(page, 'og:site_name'), 'site', 'meta', 0.6, true);
  add(website && textsOf(website, 'name')[0], 'site', website?.method ?? 'meta', 0.55, true);
  add(metaOf(page, 'application-name') ?? metaOf(page, 'apple-mobile-web-app-title'), 'site', 'meta', 0.35, true);
  add(page.title, 'title', 'title', 0.6, false);
  add(metaOf(page, 'og:title'), 'title', 'meta', 0.45, false);
  add(metaOf(page, 'author'), 'author', 'meta', 0.15, true);
  for (const { text, weight } of logosOn(page)) add(text.replace(LOGO_WORDS, ' '), 'logo', 'text', weight, true);

  let headings = 0;
  for (const [index, { text, heading, element }] of page.blocks.entries()) {
    const siteWide = layout.zoneOf(index) !== 'body';
    const speaker = SPEAKER.exec(text)?.[1];
    if (speaker) add(speaker, 'prose', 'text', 0.25, siteWide);
    if (text.length > 300) continue;
    if (GREETING.test(text)) add(text, 'greeting', 'text', 0.4, siteWide);
    else if (heading && headings < 3 && (heading === 1 || index < 30) && page.blocks[index - 1]?.element !== element) {
      const next = page.blocks[index + 1];
      add(
        next?.element === element ? `${text} ${next.text}` : text,
        'heading',
        'text',
        heading === 1 && !isExclaimed(text) ? 0.4 : 0.2,
        siteWide && heading > 1,
      );
      headings++;
    }
    const notice = COPYRIGHT.exec(text);
    if (notice && (siteWide || index > page.blocks.length - 15))
      add(holderOf(text, notice), 'copyright', 'text', 0.5, true);
  }
  for (const { block: line = 0 } of addresses.slice(0, 3))
    add(
      /[.!?]$/.test(layout.textAt(line - 1)) ? '' : layout.textAt(line - 1).slice(0, 100),
      'address',
      'text',
      0.25,
      layout.zoneOf(line) !== 'body',
    );
  add(hostAsWritten(page), 'host', 'text', 0.1, true);
  return backed(claims, page);
}

/** The possible names in a title or a label, each with its share of the weight. */
function namesIn(text: string): { value: string; share: number }[] {
  const pieces = text
    .slice(0, 300)
    .replace(/[®™©]|\p{Extended_Pictographic}\ufe0f?/gu, '')
    .replace(/\s+/g, ' ')
    .split(SEPARATOR)
    .filter((piece) => !namesOnlyPages(piece))
    .map(tidy)
    .filter((piece) => piece && !namesOnlyPages(piece));
  return pieces.slice(0, 4).flatMap((piece, index) => {
    // `Fresh. Local. Ours.` is a slogan.
    const isSentence = pieces.length > 1 && text.includes(`${piece}.`) && text.endsWith('.') && !/[|–]| - /.test(text);
    const share = isSentence ? 0.5 : index === 0 ? 1 : index === pieces.length - 1 ? 0.8 : 0.6;
    const [addition] = withoutLegalForm(piece).matchAll(ADDITION);
    const short = addition ? tidy(piece.slice(0, addition.index)) : '';
    // `Inn at the Park` and `House of Hair` are whole names.
    const isFirm =
      addition?.[0] === ', ' && / (?:&|and|und|et) /.test(piece.slice(addition.index)) && !short.includes(' ');
    const isWhole = !addition || /^ (?:of|at|on|di|a|im|en) $/.test(addition[0]) || !short.includes(' ');
    const names = [
      { value: piece, share: isWhole ? share : share * 0.7 },
      {
        value: isFirm ? '' : short,
        share:
          share *
          (addition?.[0] === ', ' ? (index === 0 && piece.split(', ').length === 2 ? 0.85 : 0.6) : isWhole ? 0.6 : 1),
      },
    ];
    return names.filter(({ value }) => isName(value));
  });
}

/** `Contact`, or `Kontakt und Impressum`. */
function namesOnlyPages(text: string): boolean {
  const isPage = (part: string): boolean => NO_NAME.test(plainWords(part).join(' '));
  return isPage(text) || text.split(/ (?:&|and|und|et|y|e|en) /).every(isPage);
}

/** `Glad you are here!` is a greeting, but `Olé!` may be a name. */
function isExclaimed(text: string): boolean {
  return text.endsWith('!') && plainWords(text).length > 3;
}

function tidy(text: string): string {
  const bare = text
    .trim()
    .replace(OPENER.pattern, '')
    .replace(/(?: home ?page|-home| official (?:web)?site| website)$/i, '')
    .replace(/^[\s,.:;*~=>–-]+|[\s,:;!*~=<–-]+$/g, '');
  return bare.replace(/^["“„«]([^"“”„«»]*)["”“»]$/, '$1').replace(/(?<=[^ .]{4})\.$/, '');
}

function isName(text: string): boolean {
  if (text.length < 2 || text.length > MAX_NAME_CHARS || FILE_NAME.test(text) || /\d{3}[ .-]?\d{3}|[{}<>?]/.test(text))
    return false;
  const words = plainWords(text);
  return (
    words.length <= MAX_NAME_WORDS && /\D/.test(words.join('')) && !NO_NAME.test(words.join(' ')) && !countryNamed(text)
  );
}

/** `Larkspur` in `© 2024 Larkspur. All rights reserved.` and in `Larkspur © 2024`. */
function holderOf(text: string, notice: RegExpExecArray): string {
  const ending =
    /\. |[|·•]| [-–—/] |,? (?:19|20)\d\d|,? (?:all rights|alle rechte|tous droits|todos l?os|tutti i|powered|designed|proudly|website by|site by|p\.? ?iva|abn)/i;
  const after =
    text
      .slice(notice.index + notice[0].length)
      .replace(/\b(Dr|St|Mr|Mrs|Mt|[A-Z])\. /g, '$1.\u00a0')
      .split(ending)[0] ?? '';
  if (after && !RIGHTS.test(foldWords(after))) return after;
  return (
    text
      .slice(0, notice.index)
      .split(ending)
      .findLast((piece) => piece.trim() && !RIGHTS.test(foldWords(piece))) ?? ''
  );
}

/** Adds a claim for each name that the page's own sentences use. */
function backed(claims: NameClaim[], { blocks }: Page): NameClaim[] {
  const sentences = blocks
    .filter(({ text, heading }) => !heading && text.length > 50)
    .slice(0, 60)
    .map(({ text }) => text.slice(0, 600))
    .join('\n');
  // The author is as often the site's maker, whom a credit names too.
  const used = [...new Set(claims.filter(({ kind }) => kind !== 'author').map(({ value }) => value))].filter(
    (name) => name.length > 3 && sentences.includes(name),
  );
  return [...claims, ...used.map((value): NameClaim => ({ value, method: 'text', kind: 'prose', weight: 0.2 }))];
}

/** The words of a title or a main heading that spell the site's domain: `Tansy Loaf` for `tansyloaf.example`. */
function hostAsWritten({ url, title, blocks }: Page): string | undefined {
  const host = hostKey(url);
  const words = `${title} | ${blocks.find(({ heading }) => heading === 1)?.text ?? ''}`.slice(0, 400).split(' ');
  const keys = words.map(nameKey);
  for (const [start, first] of keys.entries()) {
    let spelt = '';
    for (let end = start; first && end < keys.length && host.startsWith(spelt); end++) {
      spelt += keys[end];
      if (spelt === host) return end > start ? words.slice(start, end + 1).join(' ') : undefined;
    }
  }
  return undefined;
}
