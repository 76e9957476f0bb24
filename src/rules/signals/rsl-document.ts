import { Parser } from 'htmlparser2';

/** A `<permits>` or `<prohibits>` element. */
export interface Term {
  verb: string;
  /** `usage`, `user` or `geo`. */
  type: string;
  text: string;
}

/** A `<license>` element: one of the ways in which content may be had. */
export interface Offer {
  terms: Term[];
  payment: string;
}

export interface Content {
  url: string;
  /** A licence server, which must issue a token before any use. */
  server: string;
  offers: Offer[];
}

/** The `<content>` elements of an RSL document, or `null` if it is not one or breaks off. */
export function contentsOf(xml: string): Content[] | null {
  if (!/<(?:\w+:)?rsl[\s>]/i.test(xml) || !/<\/(?:\w+:)?rsl\s*>/i.test(xml)) return null;
  const contents: Content[] = [];
  let term: Term | null = null;
  const parser = new Parser(
    {
      onopentag(name, { url = '', server = '', type }): void {
        const tag = name.slice(name.indexOf(':') + 1);
        const offers = contents.at(-1)?.offers;
        const offer = offers?.at(-1);
        if (tag === 'content') contents.push({ url: url.trim(), server, offers: [] });
        else if (tag === 'license') offers?.push({ terms: [], payment: 'free' });
        else if (offer && tag === 'payment') offer.payment = type?.toLowerCase() ?? 'free';
        else if (offer?.payment === 'free' && tag === 'amount') offer.payment = 'purchase';
        else if (offers && (tag === 'permits' || tag === 'prohibits')) {
          term = { verb: tag, type: type?.toLowerCase() ?? 'usage', text: '' };
          if (offer) offer.terms.push(term);
          else offers.push({ terms: [term], payment: 'free' });
        }
      },
      ontext(text): void {
        if (term) term.text += text;
      },
      onclosetag(name): void {
        if (term && name.endsWith(term.verb)) term = null;
        else if (term) term.text += ' ';
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);
  return contents.length ? contents : null;
}
