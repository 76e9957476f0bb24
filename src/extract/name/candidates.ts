import { foldWords } from '../../language/fold.js';
import {
  ABBREVIATION,
  ADDITION,
  COPYRIGHT,
  GREETING,
  LOGO_WORDS,
  NO_NAME,
  ONLY_TITLES,
  OPENER,
  RIGHTS,
  SPEAKER,
  TRADING_AS,
} from '../../language/name-words.js';
import { FURNITURE, PLAIN_TITLE } from '../../language/service-words.js';
import { metaOf } from '../../page/page.js';
import type { AddressCandidate } from '../address/candidates.js';
import { type Candidate, excerptOf, featuresOf, type Method } from '../candidate.js';
import { countryNamed } from '../country.js';
import type { Layout } from '../layout/index.js';
import { plainWords } from '../letters.js';
import type { Business } from '../markup/businesses.js';
import type { Feature } from '../score.js';
import { type Thing, textsOf } from '../thing.js';
import { isTradeWord, withoutLegalForm } from './compare.js';
import { logosOn } from './logos.js';
import { domainsAsWritten, usesOf } from './uses.js';

/** Its `features` say how it was cut from its text. */
export interface NameCandidate extends Candidate<string> {
  /** Where it was written. Agreement counts only between different places. */
  place?: Feature;
}

const SEPARATOR =
  / ?[|｜•·»«›—¦♦★✦❘│▷►▶➤✓]+ ?| [-–~/>*+]+ |[-–] (?=[A-Z])(?<=\S. )(?<!^.{0,3})| ?:: ?|: | ?– ?|\.{3}|…|[!?] |(?<=[a-z]{4})(?<!dent|habil)\. /;
const FILE_NAME = /\.(?:png|jpe?g|gif|svg|webp|avif|html?|php)\b|_|@|https?:|^www\./i;
/** `header-image` and `Banner-2` name files, but `Tansy-Hof` is a name. */
const SLUG = /^(?=[a-z]|.*\d)[A-Za-z\d]+(?:-[A-Za-z\d]+)+$/;
/** Above an address: a sentence, a time of day or a price. */
const NO_NAME_ABOVE = /[.!?]$|\d[.:,]\d\d|\d ?[-–] ?\d|[$€£₹]|^\d+ [a-z]+$/;
/** Words that are written twice, as where a logo's text stands beside its own `alt`. */
const DOUBLED = /(?<![^ ])(\S.{2,44}) ?\1(?![^ ])/i;
const MAX_NAME_CHARS = 90;
const MAX_NAME_WORDS = 12;
const MAX_CANDIDATES = 60;

/** The names that a page goes by, from its markup, title, logo, headings and copyright line. */
export function namesOn(
  layout: Layout,
  businesses: Business[],
  things: Thing[],
  addresses: AddressCandidate[],
): NameCandidate[] {
  const { page } = layout;
  const candidates: NameCandidate[] = [];
  const { locality, region } = addresses[0]?.value ?? {};
  // A town may be part of a name, but not with its state.
  const town = locality && region && `${locality} ${region}`;
  const add = (text: string | undefined, place: Feature, method: Method, siteWide: boolean): void => {
    if (!text || candidates.length >= MAX_CANDIDATES) return;
    for (const { value, features, position } of namesIn(town ? text.replace(` ${town}`, ' | ') : text)) {
      // What follows the name in markup or a logo is a slogan.
      const own = place === 'titleStart' ? position : position === 'titleStart' ? place : 'laterPiece';
      if (candidates.some((known) => known.value === value && known.place === own)) continue;
      const written = text === value ? undefined : excerptOf(text);
      candidates.push({ value, method, features, place: own, text: written, ...(siteWide && { siteWide }) });
    }
  };

  for (const { thing, isLocal, isSubject } of businesses
    .toSorted((a, b) => Number(b.isSubject) - Number(a.isSubject))
    .slice(0, 6))
    add(
      textsOf(thing, 'name')[0] ?? textsOf(thing, 'legalname')[0],
      isLocal && isSubject && thing.method !== 'embedded' ? 'businessMarkup' : 'otherMarkup',
      thing.method,
      !isSubject,
    );
  const website = things.find(({ types }) => types.includes('website'));
  add(metaOf(page, 'og:site_name'), 'siteName', 'meta', true);
  add(website && textsOf(website, 'name')[0], 'siteName', website?.method ?? 'meta', true);
  add(metaOf(page, 'application-name') ?? metaOf(page, 'apple-mobile-web-app-title'), 'appName', 'meta', true);
  add(page.title, 'titleStart', 'title', false);
  if (metaOf(page, 'og:title') !== page.title) add(metaOf(page, 'og:title'), 'titleStart', 'meta', false);
  add(metaOf(page, 'author'), 'author', 'meta', true);
  for (const { text, isSure } of logosOn(page))
    add(text.replace(LOGO_WORDS, ' '), isSure ? 'logo' : 'likelyLogo', 'text', true);

  let headings = 0;
  for (const [index, { text, heading, element }] of page.blocks.entries()) {
    const siteWide = layout.zoneOf(index) !== 'body';
    add(SPEAKER.exec(text)?.[1], 'inSentence', 'text', siteWide);
    if (text.length > 300) continue;
    if (GREETING.test(text)) add(text, 'greeting', 'text', siteWide);
    else if (heading && headings < 3 && (heading === 1 || index < 30) && page.blocks[index - 1]?.element !== element) {
      const next = page.blocks[index + 1];
      const place = heading === 1 && !isExclaimed(text) ? 'mainHeading' : 'heading';
      const whole = next?.element === element ? `${text} ${next.text}` : text;
      add(whole, place, 'text', siteWide && heading > 1);
      if (heading === 1 && siteWide) add(whole, 'headerHeading', 'text', false);
      headings++;
    }
    const notice = (siteWide || index > page.blocks.length - 15) && COPYRIGHT.exec(text);
    if (notice) add(holderOf(text, notice), 'copyright', 'text', true);
  }
  for (const { block: line = 0 } of addresses.slice(0, 3)) {
    const above = layout.textAt(line - 1);
    if (!NO_NAME_ABOVE.test(above)) add(above.slice(0, 100), 'aboveAddress', 'text', layout.zoneOf(line) !== 'body');
  }
  for (const name of domainsAsWritten(page, candidates)) add(name, 'laterPiece', 'text', true);
  return [...candidates, ...usesOf(candidates, page)];
}

/** The possible names in a title or a label, each with how it was cut and where in a title it would stand. */
function namesIn(text: string): { value: string; features: Feature[]; position: Feature }[] {
  if (NO_NAME.test(foldWords(text))) return [];
  const pieces = text
    .slice(0, 300)
    .replace(/【公式[^】]{0,6}】|[®™©]|\p{Extended_Pictographic}\ufe0f?/gu, '')
    .replace(/\s+/g, ' ')
    .split(SEPARATOR)
    .map((piece) => piece.replace(TRADING_AS, ''))
    .filter((piece) => !namesOnlyPages(piece))
    .map(tidy)
    .filter((piece) => piece && !namesOnlyPages(piece));
  return pieces.slice(0, 4).flatMap((piece, index) => {
    const position: Feature = index === 0 ? 'titleStart' : index === pieces.length - 1 ? 'titleEnd' : 'titleMiddle';
    const sentencePiece =
      pieces.length > 1 && text.includes(`${piece}.`) && text.endsWith('.') && !/[|–]| - /.test(text);
    const [addition] = withoutLegalForm(piece).matchAll(ADDITION);
    const short = addition ? tidy(piece.slice(0, addition.index)) : '';
    const beforeComma = addition?.[0] === ', ';
    const isFirm = beforeComma && / (?:&|and|und|et) /.test(piece.slice(addition.index)) && !short.includes(' ');
    // `Inn at the Park` and `House of Hair` are whole names.
    const isWhole = !addition || /^ (?:of|at|on|di|a|im|en) $/.test(addition[0]) || !short.includes(' ');
    const cut = { beforeComma, beforeLink: !beforeComma && isWhole, beforePlace: !beforeComma && !isWhole };
    return [
      {
        value: piece,
        position,
        features: featuresOf({ sentencePiece, uncut: pieces.length === 1, withAddition: !isWhole }),
      },
      { value: isFirm ? '' : short, position, features: featuresOf({ sentencePiece, ...cut }) },
    ].filter(({ value }) => isName(value));
  });
}

/** `Contact`, or `Kontakt und Impressum`. */
function namesOnlyPages(text: string): boolean {
  const isPage = (part: string): boolean => {
    const words = plainWords(part).join(' ');
    return NO_NAME.test(words) || PLAIN_TITLE.test(words) || FURNITURE.test(words);
  };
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
    // `Yum Yum Thai` is meant as it is.
    .replace(DOUBLED, (both, once: string) => (once.includes(' ') || isTradeWord(foldWords(once)) ? once : both))
    .replace(/ \([^)]*$/, '')
    .replace(/(?: home ?page|-home| official (?:web)?site| web(?:site|seite))!?$/i, '')
    .replace(/^[\s,.:;*~=>–-]+|[\s,:;!*~=<–-]+$/g, '');
  return bare.replace(/^["“„«]([^"“”„«»]*)["”“»]$/, '$1').replace(/(?<=[^ .]{4})\.$/, '');
}

function isName(text: string): boolean {
  if (
    text.length < 2 ||
    text.length > MAX_NAME_CHARS ||
    FILE_NAME.test(text) ||
    SLUG.test(text) ||
    /^[([]|^[^(]*\)/.test(text) ||
    /\d{3}[ .-]?\d{3}|[{}<>?]/.test(text)
  )
    return false;
  const words = plainWords(text);
  return (
    words.length <= MAX_NAME_WORDS &&
    /\D/.test(words.join('')) &&
    !NO_NAME.test(words.join(' ')) &&
    !ONLY_TITLES.test(words.join(' ')) &&
    !countryNamed(text)
  );
}

/** `Larkspur` in `© 2024 Larkspur. All rights reserved.` and in `Larkspur © 2024`. */
function holderOf(text: string, notice: RegExpExecArray): string {
  const ending =
    /\. |[|·•]| [-–—/] |,? (?:19|20)\d\d|,? (?:all rights|alle rechte|tous droits|todos l?os|tutti i|powered|designed|proudly|website by|site by|p\.? ?iva|abn)/i;
  const after =
    text
      .slice(notice.index + notice[0].length)
      .replace(ABBREVIATION, '$1.\u00a0')
      .split(ending)[0] ?? '';
  if (after && !RIGHTS.test(foldWords(after))) return after;
  return (
    text
      .slice(0, notice.index)
      .split(ending)
      .findLast((piece) => piece.trim() && !RIGHTS.test(foldWords(piece))) ?? ''
  );
}
