import { rslStatements } from '../../rules/signals/rsl.js';
import { everywhere, type Statement } from '../../rules/signals/statement.js';

const NAMESPACE = /xmlns:(\w{1,20})\s*=\s*["']https?:\/\/rslstandard\.org\/rsl\/?["']/;
const ENTRY_START = /<(?:item|entry)[\s>]/;
const ENTRY_END = /<\/(?:item|entry)\s*>/;
const CDATA = /<!\[CDATA\[.*?(?:\]\]>|$)/gs;

/** What the RSL licences in a feed say about each entry, by its place. One outside the entries covers the paths that it names. */
export function licencesInFeed(xml: string, url: string): (place: number) => Statement[] {
  const prefix = xml.includes('rslstandard.org') || xml.includes('<rsl:') ? (NAMESPACE.exec(xml)?.[1] ?? 'rsl') : null;
  if (!prefix) return () => [];
  const statementsIn = (part: string, isEntry: boolean): Statement[] => {
    const start = part.indexOf(`<${prefix}:content`);
    if (start < 0) return [];
    const closing = `</${prefix}:content>`;
    const written = part.slice(start, part.lastIndexOf(closing) + closing.length);
    // Inside an entry it is about that entry, whichever of its addresses it names.
    const licence = isEntry ? written.replace(/\surl\s*=\s*(?:"[^"]*"|'[^']*')/g, '') : written;
    return (
      rslStatements(url, `<rsl>${licence}</rsl>`) ?? [
        everywhere(url, 'unclear', 'An RSL licence in the feed cannot be read.'),
      ]
    );
  };
  const [head = '', ...entries] = xml.replace(CDATA, '').split(ENTRY_START);
  const parts = entries.map((entry) => entry.split(ENTRY_END, 2));
  const outside = statementsIn([head, ...parts.map(([, after = '']) => after)].join(''), false);
  return (place) => [...outside, ...statementsIn(parts[place]?.[0] ?? '', true)];
}
