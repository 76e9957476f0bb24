import { webUrl } from '../../model/url.js';
import { rslStatements } from '../../rules/signals/rsl.js';
import { everywhere, type Statement } from '../../rules/signals/statement.js';

const NAMESPACE = String.raw`\s*=\s*["']https?://(?:www\.)?rslstandard\.org/rsl/?["']`;
const PREFIX = new RegExp(String.raw`xmlns:([\w.-]{1,40})${NAMESPACE}`, 'g');
const ENTRY_START = /<(?:[\w.-]{1,40}:)?(?:item|entry)(?:\s[^<>]*)?(?<!\/)>/;
const ENTRY_END = /<\/(?:[\w.-]{1,40}:)?(?:item|entry)\s*>/;
const NOT_MARKUP = /<!\[CDATA\[(.*?)(?:\]\]>|$)|<!--.*?(?:-->|$)/gs;
/** The feed's parser passes over an entry that holds nothing. */
const HOLDS_SOMETHING = /(?:^|>)\s*[^\s<]|=/;
const MAX_SLACK = 50;
const RSL_TYPE = 'application/rsl+xml';

/** What the RSL licences in a feed say about each of its `count` entries, by place. One outside the entries covers the paths that it names. */
export function licencesInFeed(xml: string, url: string, count: number): (place: number) => Statement[] {
  if (!xml.includes('rslstandard.org') && !xml.includes('<rsl:')) return () => [];
  const prefixes = new Set(['rsl', ...Array.from(xml.matchAll(PREFIX), ([, prefix]) => prefix)]);
  const opening = new RegExp(
    String.raw`<((?:${[...prefixes].join('|')}):content|(?:content|rsl)(?=\s[^<>]{0,2000}?(?<=\s)xmlns${NAMESPACE}|\sxmlns${NAMESPACE}))[\s/>]`,
  );
  const statementsIn = (part: string, isEntry: boolean): Statement[] => {
    const start = opening.exec(part);
    if (!start) return [];
    const closing = `</${start[1]}>`;
    const written = part.slice(start.index, part.lastIndexOf(closing) + closing.length);
    // Inside an entry it is about that entry, whichever of its addresses it names.
    const licence = isEntry ? written.replace(/\surl\s*=\s*(?:"[^"]*"|'[^']*')/g, '') : written;
    return (
      rslStatements(url, `<rsl>${licence}</rsl>`) ?? [
        everywhere(url, 'unclear', 'An RSL licence in the feed cannot be read.'),
      ]
    );
  };
  const [head = '', ...entries] = markupOf(xml).split(ENTRY_START);
  const parts = entries.map((entry) => entry.split(ENTRY_END, 2));
  const outside = statementsIn([head, ...parts.map(([, after = '']) => after)].join(''), false);
  const insides = parts.map(([inside = '']) => inside).filter((inside) => HOLDS_SOMETHING.test(inside));
  // Where the parser has passed over others too, an entry is any of those that could have come to its place.
  const slack = Math.min(MAX_SLACK, Math.max(0, insides.length - count));
  const read: Statement[][] = [];
  const statementsAt = (place: number): Statement[] => {
    read[place] ??= statementsIn(insides[place] ?? '', true);
    return read[place];
  };
  return (place) => [...outside, ...Array.from({ length: slack + 1 }, (_, more) => statementsAt(place + more)).flat()];
}

/** The RSL documents that a feed links to before its first entry. */
export function licencesLinkedFrom(xml: string, url: string): string[] {
  if (!xml.includes(RSL_TYPE)) return [];
  const [head = ''] = markupOf(xml).split(ENTRY_START, 1);
  return (head.match(/<(?:[\w.-]{1,40}:)?link\s[^<>]*>/g) ?? []).flatMap((tag) => {
    const href = tag.includes(RSL_TYPE) ? /\shref\s*=\s*["']([^"']*)/.exec(tag)?.[1] : undefined;
    return (href && webUrl(href.replaceAll('&amp;', '&'), url)?.href) || [];
  });
}

/** Without comments, and with CDATA as plain text. */
function markupOf(xml: string): string {
  return xml.replace(NOT_MARKUP, (_, text: string = '') => text.replaceAll('<', '&lt;'));
}
