import type { Region } from './page.js';
import { Spellings } from './spellings.js';

/** All that parsing needs to know of a tag, so that it is looked up once. */
export interface Tag {
  name: string;
  isVoid: boolean;
  /** Entities in its text are not decoded. */
  isRaw: boolean;
  /** Whether its content is SVG or MathML (`true`) or HTML again (`false`); `null` where it changes nothing. */
  opensForeign: boolean | null;
  /** The open elements that its start tag ends. */
  closes: readonly string[];
  isBlock: boolean;
  /** A visitor does not read its content as the page's text. */
  isSilent: boolean;
  isList: boolean;
  /** 1 to 6 for a heading, otherwise 0. */
  heading: number;
  region: Region | null;
}

const words = (list: string): string[] => list.split(' ');

const HEADINGS = words('h1 h2 h3 h4 h5 h6');
const BLOCKS = words(
  'address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html label legend li main nav ol p pre section summary table tbody td tfoot th thead tr ul',
);
const SILENT = words('script style template svg noscript select textarea iframe title');
const LISTS = words('ul ol');
const VOID = words(
  'area base basefont br col command embed frame hr img input isindex keygen link meta param source track wbr',
);
const RAW = words('script style iframe noembed noframes xmp plaintext');
const FOREIGN = words('svg math');
const HTML_IN_FOREIGN = words('mi mo mn ms mtext annotation-xml foreignobject desc title');
/** Listed only because they are common. */
const INLINE = words('span b i u em strong small sup font picture path g use circle rect head');
const REGIONS: Region[] = ['header', 'nav', 'aside', 'footer', 'main'];

/** End tags that HTML lets authors leave out: a start tag on the left ends the open elements on the right. */
const IMPLIED_ENDS = [
  ['address article aside blockquote details div dl fieldset figcaption figure footer form', 'p'],
  ['header hr main nav ol p pre section table ul', 'p'],
  ['h1 h2 h3 h4 h5 h6', 'h1 h2 h3 h4 h5 h6 p'],
  ['a', 'a'],
  ['li', 'li'],
  ['dd dt', 'dd dt'],
  ['rt rp', 'rt rp'],
  ['tr', 'tr th td'],
  ['th', 'th'],
  ['td', 'thead th td'],
  ['tbody tfoot', 'thead tbody'],
  ['body', 'head link script'],
  ['select input output button datalist textarea', 'input option optgroup select button datalist textarea'],
  ['option', 'option'],
  ['optgroup', 'optgroup option'],
] as const;

/** Property names are interned, and the engine compares two interned strings without reading them. */
const interned = (names: string[]): string[] => Object.keys(Object.fromEntries(names.map((name) => [name, true])));

const CLOSES = new Map(
  IMPLIED_ENDS.flatMap(([starts, ended]) => words(starts).map((name) => [name, interned(words(ended))])),
);

export function tagNamed(name: string): Tag {
  return {
    name,
    isVoid: VOID.includes(name),
    isRaw: RAW.includes(name),
    opensForeign: FOREIGN.includes(name) || (HTML_IN_FOREIGN.includes(name) ? false : null),
    closes: CLOSES.get(name) ?? [],
    isBlock: BLOCKS.includes(name),
    isSilent: SILENT.includes(name),
    isList: LISTS.includes(name),
    heading: HEADINGS.indexOf(name) + 1,
    region: REGIONS.find((region) => region === name) ?? null,
  };
}

const KNOWN_TAGS = new Spellings(
  interned([BLOCKS, SILENT, VOID, RAW, FOREIGN, HTML_IN_FOREIGN, INLINE, [...CLOSES.keys()]].flat()).map(tagNamed),
);
const UNKNOWN_TAG = tagNamed('');

/** The tag whose name stands in a page's source from `start` to `end`. */
export function tagAt(source: string, start: number, end: number): Tag {
  return KNOWN_TAGS.find(source, start, end) ?? { ...UNKNOWN_TAG, name: source.slice(start, end).toLowerCase() };
}

const COMMON_ATTRIBUTES = new Spellings(
  interned(
    words(
      'class id href style src alt type rel name content role title target width height media value loading srcset sizes property tabindex aria-label aria-hidden data-id data-testid',
    ),
  ).map((name) => ({ name })),
);

export function attributeNameAt(source: string, start: number, end: number): string {
  return COMMON_ATTRIBUTES.find(source, start, end)?.name ?? source.slice(start, end).toLowerCase();
}

export const REGION_OF_ROLE: ReadonlyMap<string, Region> = new Map([
  ['banner', 'header'],
  ['navigation', 'nav'],
  ['complementary', 'aside'],
  ['contentinfo', 'footer'],
  ['main', 'main'],
]);
