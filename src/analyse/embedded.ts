import { Parser } from 'htmlparser2';
import type { Page } from '../page/page.js';
import { type Document, textOfDocument } from './document.js';

const MEDIA = /^(?:image|video|audio)\/|flash|\.(?:svg|png|jpe?g|gif|swf|mp[34]|wav|midi?)(?:$|[?#])/i;

export interface Embedded {
  /** The addresses in `<object>` and `<embed>`, as written, but for pictures and sounds. */
  hrefs: string[];
  /** The markup in frames' `srcdoc`. */
  html: string;
}

/** The documents that a page embeds by attributes that a parsed page does not keep. */
export function embeddedIn(document: Document, { elements }: Page): Embedded {
  const found: Embedded = { hrefs: [], html: '' };
  if (!elements.some(({ tag }) => tag === 'object' || tag === 'embed' || tag === 'iframe')) return found;
  new Parser({
    onopentag(tag, { data, src, srcdoc = '', type = '' }): void {
      const href = tag === 'object' ? data : tag === 'embed' ? src : undefined;
      if (href && !MEDIA.test(href) && !MEDIA.test(type)) found.hrefs.push(href);
      if (tag === 'iframe') found.html += srcdoc;
    },
  }).end(textOfDocument(document));
  return found;
}
