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
  /** The markup that states the payment. */
  paymentQuote: string;
}

export interface Content {
  url: string;
  /** A licence server, which must issue a token before any use. */
  server: string;
  offers: Offer[];
  /** The first piece of its markup that may be a condition, and is not understood. */
  unknown: string | null;
}

/** What a `<payment>` with no type may hold to name a price. */
const PRICES = ['amount', 'custom', 'accepts'];
/** The elements that set no condition on reading. Nor does anything inside them. */
const NOTICES = ['legal', 'terms', 'copyright', 'schema', 'alternate', 'meta'];

/** Word processors and blogs curl the quotes of a template, and harden its spaces. */
function straightened(xml: string): string {
  return xml.replace(/<[^<>]*>/g, (tag) =>
    tag
      .replace(/[“”„‟″«»＂]/g, '"')
      .replace(/[‘’‚′]/g, "'")
      .replace(/\s/g, ' '),
  );
}

/** The `<content>` elements of an RSL document, or `null` if it is not one, breaks off, or has terms that govern nothing. */
export function contentsOf(xml: string): Content[] | null {
  if (!/<(?:\w+:)?rsl[\s>]/i.test(xml) || !/<\/(?:\w+:)?rsl\s*>/i.test(xml)) return null;
  const contents: Content[] = [];
  const open: string[] = [];
  let term: Term | null = null;
  /** The offer whose `<payment>`, which has no type, is being read. */
  let untyped: Offer | null = null;
  let openNotices = 0;
  let isSound = true;

  function addOffer({ offers }: Content): Offer {
    const offer = { terms: [], payment: 'free', paymentQuote: '' };
    offers.push(offer);
    return offer;
  }

  function readElement(tag: string, type: string | undefined, content: Content): void {
    const offer = (): Offer => content.offers.at(-1) ?? addOffer(content);
    if (tag === 'license') addOffer(content);
    else if (tag === 'permits' || tag === 'prohibits') {
      term = { verb: tag, type: type ?? 'usage', text: '' };
      offer().terms.push(term);
    } else if (tag === 'payment') {
      if (type) Object.assign(offer(), { payment: type, paymentQuote: `<payment type="${type}">` });
      else untyped = offer();
    } else if (untyped ? PRICES.includes(tag) : tag === 'amount' && offer().payment === 'free')
      Object.assign(offer(), { payment: 'purchase', paymentQuote: `<payment> with <${tag}>` });
    else if (untyped) content.unknown ??= `<payment> with <${tag}> and no type`;
    else if (!term && !openNotices && ['content', 'license'].includes(open.at(-2) ?? ''))
      content.unknown ??= `<${tag}>`;
  }

  const parser = new Parser(
    {
      onopentag(name, { url = '', server = '', type }): void {
        const tag = name.slice(name.indexOf(':') + 1);
        const content = contents.at(-1);
        open.push(tag);
        if (NOTICES.includes(tag)) openNotices++;
        if (tag === 'content') {
          contents.push({ url: url.trim(), server, offers: [], unknown: null });
          // A scope with a quote in it was misread, and would match no page.
          if (/["<>]|^'|&quot/.test(url)) isSound = false;
        } else if (content) readElement(tag, type?.trim().toLowerCase(), content);
        else if (['license', 'permits', 'prohibits', 'payment'].includes(tag)) isSound = false;
      },
      ontext(text): void {
        const content = contents.at(-1);
        if (term) term.text += text;
        else if (content && text.trim() && (open.at(-1) === 'license' || (untyped && open.at(-1) === 'payment')))
          content.unknown ??= `<${open.at(-1)}>${text.trim()}`;
      },
      onclosetag(): void {
        const tag = open.pop() ?? '';
        if (NOTICES.includes(tag)) openNotices--;
        if (tag === 'payment') untyped = null;
        if (term?.verb === tag) term = null;
        else if (term) term.text += ' ';
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(straightened(xml));
  return contents.length && isSound ? contents : null;
}
