import type { ItemRecord } from '../../model/item.js';

export const CITATION_STYLES = ['text', 'bibtex', 'ris'] as const;
export type CitationStyle = (typeof CITATION_STYLES)[number];

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const TEX_WORDS: Record<string, string> = {
  '\\': 'textbackslash',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
  '{': 'textbraceleft',
  '}': 'textbraceright',
};

const tex = (text: string): string =>
  text.replace(/[\\~^{}&%$#_]/g, (char) => (TEX_WORDS[char] ? `\\${TEX_WORDS[char]}{}` : `\\${char}`));

const STYLES: Record<CitationStyle, (item: ItemRecord, accessedAt: string) => string> = {
  text({ author, sourceHeadline, publisher, publishedAt, url }, accessedAt) {
    const dateOf = (time: string): string => LONG_DATE.format(new Date(time));
    const parts = [
      author !== publisher && author?.replace(/\.?$/, '.'),
      sourceHeadline && `“${sourceHeadline.replace(/(?<![.?!])$/, '.')}”`,
      `${publisher}, ${publishedAt ? dateOf(publishedAt) : 'no date'}.`,
      `${url} (accessed ${dateOf(accessedAt)}).`,
    ];
    return parts.filter(Boolean).join(' ');
  },
  bibtex({ id, author, sourceHeadline, publisher, publishedAt, url }, accessedAt) {
    const fields = {
      // The inner braces keep a body's name from being read as a person's.
      author: `{${tex(author ?? publisher)}}`,
      title: sourceHeadline && `{${tex(sourceHeadline)}}`,
      organization: tex(publisher),
      year: publishedAt?.slice(0, 4),
      date: publishedAt?.slice(0, 10),
      url: url.replace(/[\\{}]/g, encodeURIComponent),
      urldate: accessedAt.slice(0, 10),
    };
    const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}},` : []));
    return [`@misc{${id},`, ...lines, '}'].join('\n');
  },
  ris({ author, sourceHeadline, publisher, publishedAt, url }, accessedAt) {
    const dateOf = (time: string | null): string | undefined => time?.slice(0, 10).replaceAll('-', '/');
    const fields = {
      TY: 'ELEC',
      AU: author,
      TI: sourceHeadline,
      PB: publisher,
      PY: publishedAt?.slice(0, 4),
      DA: dateOf(publishedAt),
      UR: url,
      Y2: dateOf(accessedAt),
    };
    return [...Object.entries(fields).flatMap(([tag, value]) => (value ? `${tag}  - ${value}` : [])), 'ER  - '].join(
      '\n',
    );
  },
};

/** A reference to an article, under its own headline and publisher. */
export function citationOf(item: ItemRecord, style: CitationStyle): string {
  return STYLES[style](item, item.readAt ?? item.seenAt);
}
