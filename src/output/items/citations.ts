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

const NAME_JOINT = /, (?:and )?| (?:and|und|et|&) /;
const PERSON = /^\p{Lu}\S*(?: (?:\p{Lu}\S*|van|von|de[nlr]?|da|di|la|le)){0,2} \p{Lu}\S*$/u;
const BODY =
  /\b(?:Agency|Authority|Board|Centre|Center|Commission|Committee|Council|Department|Institute|Ministry|Office|Service|Society|Team|Trust)\b/;

/** The authors one by one. A byline is parted at its commas and its "and" only where each part is a person's name. */
function authorsOf({ author, publisher }: ItemRecord): string[] {
  return (author?.split('; ') ?? []).flatMap((byline) => {
    const names = byline.split(NAME_JOINT);
    return byline !== publisher && !BODY.test(byline) && names.every((name) => PERSON.test(name)) ? names : byline;
  });
}

function listOf(names: string[]): string {
  // "Marsh, Ida" has a comma of its own.
  return names.some((name) => name.includes(',')) ? names.join('; ') : new Intl.ListFormat('en-GB').format(names);
}

const STYLES: Record<CitationStyle, (item: ItemRecord, accessedAt: string) => string> = {
  text(item, accessedAt) {
    const { author, sourceHeadline, publisher, publishedOn, url } = item;
    const dateOf = (time: string): string => LONG_DATE.format(new Date(time));
    const parts = [
      author && author !== publisher && listOf(authorsOf(item)).replace(/\.?$/, '.'),
      sourceHeadline && `“${sourceHeadline.replace(/(?<![.?!])$/, '.')}”`,
      `${publisher}, ${publishedOn ? dateOf(publishedOn) : 'no date'}.`,
      `${url} (accessed ${dateOf(accessedAt)}).`,
    ];
    return parts.filter(Boolean).join(' ');
  },
  bibtex(item, accessedAt) {
    const { id, author, sourceHeadline, publisher, publishedOn, url } = item;
    const fields = {
      // The inner braces keep a body's name from being read as a person's.
      author: (author ? authorsOf(item) : [publisher]).map((name) => `{${tex(name)}}`).join(' and '),
      title: sourceHeadline && `{${tex(sourceHeadline)}}`,
      organization: tex(publisher),
      year: publishedOn?.slice(0, 4),
      date: publishedOn,
      url: url.replace(/[\\{}]/g, encodeURIComponent),
      urldate: accessedAt.slice(0, 10),
    };
    const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}},` : []));
    return [`@misc{${id},`, ...lines, '}'].join('\n');
  },
  ris(item, accessedAt) {
    const { sourceHeadline, publisher, publishedOn, url } = item;
    const dateOf = (time: string | null): string | undefined => time?.slice(0, 10).replaceAll('-', '/');
    const fields = {
      TY: 'ELEC',
      AU: authorsOf(item),
      TI: sourceHeadline,
      PB: publisher,
      PY: publishedOn?.slice(0, 4),
      DA: dateOf(publishedOn),
      UR: url,
      Y2: dateOf(accessedAt),
    };
    const lines = Object.entries(fields).flatMap(([tag, values]) =>
      [values].flat().flatMap((value) => (value ? `${tag}  - ${value}` : [])),
    );
    return [...lines, 'ER  - '].join('\n');
  },
};

/** A reference to an article, under its own headline and publisher. */
export function citationOf(item: ItemRecord, style: CitationStyle): string {
  return STYLES[style](item, item.readAt ?? item.seenAt);
}
