import type { PageFacts } from '../../extract/index.js';
import { foldWords } from '../../language/fold.js';
import { INVITATIONS, OWNERS, WEBSITES } from '../../language/website-labels.js';
import { anyOf } from '../../language/word-list.js';
import { domainOf, webUrl } from '../../model/url.js';
import type { Link, Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { isLinkPageHost, providerOf } from '../../rules/providers.js';
import { FILE } from './topics.js';

/** On a host that we do not know, a page with more than this has content of its own. */
const MAX_TEXT_CHARS = 800;
const MAX_OWN_LINKS = 3;
const MAX_LABEL_CHARS = 60;
const LABEL = new RegExp(`^(?:${anyOf(INVITATIONS)} )?(?<owner>${anyOf(OWNERS)} )?${anyOf(WEBSITES)}$`);

/** A button has a line to itself, or shares it with other links. "Website by Alder Design" does not. */
function isButton({ block }: Link, page: Page): boolean {
  const line = page.links.reduce(
    (rest, link) => (link.block === block ? rest.replace(link.text, '') : rest),
    page.blocks[block]?.text ?? '',
  );
  return !/\p{L}/u.test(line);
}

/** Where a link-in-bio page's "Our website" leads. `null` for any other page, and where several such links disagree. */
export function websiteLink(page: Page, { addresses, phones, hours }: PageFacts): string | null {
  const here = new URL(page.url);
  const isKnown = isLinkPageHost(here);
  if (!isKnown && (page.textLength > MAX_TEXT_CHARS || addresses.length > 0)) return null;
  const shown = page.links.flatMap((link) => {
    const url = link.hidden || link.region === 'footer' ? null : webUrl(link.url);
    return url ? { link, url, domain: domainOf(url.hostname) } : [];
  });
  const outward = shown.filter(({ domain }) => domain !== domainOf(here.hostname));
  if (!isKnown && shown.length - outward.length > MAX_OWN_LINKS) return null;
  // Elsewhere a bare "Website" may be a supplier's.
  const isOnlyLinks = isKnown || (outward.some(({ url }) => providerOf(url)) && !phones.length && !hours.length);
  const websites = outward.filter(({ link, url }) => {
    const label = LABEL.exec(foldWords(link.text.slice(0, MAX_LABEL_CHARS)));
    return (
      label &&
      (isOnlyLinks || label.groups?.owner) &&
      !providerOf(url) &&
      !FILE.test(url.pathname) &&
      !commits(url, link.text)
    );
  });
  const [first] = websites;
  return first && websites.every(({ domain }) => domain === first.domain) && isButton(first.link, page)
    ? first.url.href
    : null;
}
