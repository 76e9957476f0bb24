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
  /** Its start tag ends any SVG or MathML that was left open. */
  isHtmlOnly: boolean;
  /** The standard's "special" elements, which a stray end tag does not reach past. */
  isSpecial: boolean;
  /** Its end tag leaves the blocks in it open, as that of a link or of bold text does. */
  outlivesBlocks: boolean;
  endsParagraph: boolean;
  endsScope: boolean;
  endsButtonScope: boolean;
  endsListScope: boolean;
  endsTableScope: boolean;
  endsItemSearch: boolean;
  /** 1 for a group of rows or a caption, 2 for a row, 3 for a cell, otherwise 0. */
  tableLevel: number;
  /** A table, a group of rows or a row. */
  holdsRows: boolean;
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
const INLINE = words('span b i u em strong small sup font picture path g use circle rect head option');
const REGIONS: Region[] = ['header', 'nav', 'aside', 'footer', 'main'];

// The HTML standard's own lists, from section 13.2.
const ENDS_PARAGRAPH = [
  ...HEADINGS,
  ...words(
    'address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form header hgroup hr li listing main menu nav ol p plaintext pre search section summary table ul xmp',
  ),
];
const TABLE_LEVELS = [words('tbody thead tfoot caption colgroup'), ['tr'], words('td th')];
const HOLDS_ROWS = words('table tbody thead tfoot tr');
const TABLE_SCOPE = words('html table template noscript');
const SCOPE = [...TABLE_SCOPE, ...words('applet caption td th marquee object foreignobject')];
const SPECIAL = [...ENDS_PARAGRAPH, ...SCOPE, ...TABLE_LEVELS.flat(), ...words('body button select frameset')].filter(
  (name) => name !== 'dialog',
);
const OUTLIVES_BLOCKS = words('a b big code em font i nobr s small strike strong tt u form');
const HTML_ONLY = [
  ...HEADINGS,
  ...words(
    'b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul var',
  ),
];

/** Property names are interned, and the engine compares two interned strings without reading them. */
const interned = (names: string[]): string[] => Object.keys(Object.fromEntries(names.map((name) => [name, true])));

export function tagNamed(name: string): Tag {
  return {
    name,
    isVoid: VOID.includes(name),
    isRaw: RAW.includes(name),
    opensForeign: FOREIGN.includes(name) || (HTML_IN_FOREIGN.includes(name) ? false : null),
    isHtmlOnly: HTML_ONLY.includes(name),
    isSpecial: SPECIAL.includes(name),
    outlivesBlocks: OUTLIVES_BLOCKS.includes(name),
    endsParagraph: ENDS_PARAGRAPH.includes(name),
    endsScope: SCOPE.includes(name),
    endsButtonScope: SCOPE.includes(name) || name === 'button',
    endsListScope: SCOPE.includes(name) || LISTS.includes(name),
    endsTableScope: TABLE_SCOPE.includes(name),
    endsItemSearch: SPECIAL.includes(name) && !['address', 'div', 'p'].includes(name),
    tableLevel: TABLE_LEVELS.findIndex((names) => names.includes(name)) + 1,
    holdsRows: HOLDS_ROWS.includes(name),
    isBlock: BLOCKS.includes(name),
    isSilent: SILENT.includes(name),
    isList: LISTS.includes(name),
    heading: HEADINGS.indexOf(name) + 1,
    region: REGIONS.find((region) => region === name) ?? null,
  };
}

const KNOWN_TAGS = new Spellings(
  interned(
    [BLOCKS, SILENT, VOID, RAW, FOREIGN, HTML_IN_FOREIGN, INLINE, SPECIAL, OUTLIVES_BLOCKS, HTML_ONLY].flat(),
  ).map(tagNamed),
);
const UNKNOWN_TAG = tagNamed('');

/** The tag whose name stands in a page's source from `start` to `end`. */
export function tagAt(source: string, start: number, end: number): Tag {
  return KNOWN_TAGS.find(source, start, end) ?? { ...UNKNOWN_TAG, name: source.slice(start, end).toLowerCase() };
}

export const REGION_OF_ROLE: ReadonlyMap<string, Region> = new Map([
  ['banner', 'header'],
  ['navigation', 'nav'],
  ['complementary', 'aside'],
  ['contentinfo', 'footer'],
  ['main', 'main'],
]);
