import { getPublicSuffix } from 'tldts';
import { entriesOf } from '../language/word-list.js';
import { isUnder, siteHostOf } from '../model/url.js';
import { LINK_PAGE_HOSTS, PROVIDER_TABLE } from './provider-table.js';

export interface Provider {
  name: string;
  kind: 'booking' | 'ordering' | 'listing' | 'social' | 'builder' | 'parking';
}

interface Entry {
  provider: Provider;
  /** Empty where the entry covers the whole domain. */
  path: string;
}

/** Subdomains that are a provider's own. Any other may be a business's. */
const OWN_SUBDOMAIN = /^(?:www\d?|m|web|app|get|go|pro|biz|business|info|home|[a-z]{2}(?:-[a-z]{2})?)?$/;
const FRONT_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2,3})?){0,2}(?:\/(?:home|index(?:\.[a-z-]+)*))?\/?$/i;
/** Query keys that say where a visitor came from or what language they read, not which business they want. */
const FRONT_KEY =
  /^(?:utm_\w+|\w{0,2}clid|lang(?:uage)?|locale|hl|gl|ref|referrer|source|src|from|aid|label|redirect\w*)$/i;

const MAX_HOST_CHARS = 254;

const nameIn = (line: string): string => line.slice(0, line.search(/[=.]/));
const LINK_PAGE_NAMES = new Set(entriesOf(LINK_PAGE_HOSTS).map(nameIn));

const ENTRIES = new Map<string, Entry[]>();
for (const [kind, list] of Object.entries(PROVIDER_TABLE) as [Provider['kind'], string][]) {
  for (const line of entriesOf(list)) {
    const provider = { name: nameIn(line), kind };
    for (const address of line.slice(line.indexOf('=') + 1).split(' ')) {
      const [domain = ''] = address.split('/', 1);
      const entries = [...(ENTRIES.get(domain) ?? []), { provider, path: address.slice(domain.length) }];
      ENTRIES.set(
        domain,
        entries.sort((a, b) => b.path.length - a.path.length),
      );
    }
  }
}

/** The known service that a URL belongs to. A tenant's site on a builder's subdomain belongs to none. */
export function providerOf(url: URL): Provider | null {
  return matchOf(url)?.provider ?? null;
}

export function isLinkPageHost(url: URL): boolean {
  return LINK_PAGE_NAMES.has(providerOf(url)?.name ?? '');
}

/** Whether a URL is a service's or platform's own front page, or one of its locale roots, and so no business's. */
export function isProviderFrontPage(url: URL): boolean {
  const match = matchOf(url);
  if (!match) return false;
  if (match.provider.kind === 'parking') return true;
  return (
    OWN_SUBDOMAIN.test(match.subdomain) &&
    FRONT_PATH.test(url.pathname.slice(match.path.length)) &&
    !/^#!?\/./.test(url.hash) &&
    [...url.searchParams.keys()].every((key) => FRONT_KEY.test(key))
  );
}

function matchOf(url: URL): (Entry & { subdomain: string }) | null {
  const host = siteHostOf(url.hostname.slice(-MAX_HOST_CHARS));
  const suffix = getPublicSuffix(host, { extractHostname: false }) ?? '';
  // A brand holds its name under countries' endings and .com, but anyone may hold it under .shop or .example.
  const isBrandSuffix = /(?:^|\.)[a-z]{2}$|^(?:com|net)$/.test(suffix);
  const covers = ({ path }: Entry): boolean => !path || isUnder(url.pathname, path);
  for (let rest = host; rest.length > suffix.length; rest = rest.slice(rest.indexOf('.') + 1 || rest.length)) {
    const anySuffix = isBrandSuffix ? ENTRIES.get(`${rest.slice(0, -suffix.length)}*`) : undefined;
    const entry = ENTRIES.get(rest)?.find(covers) ?? anySuffix?.find(covers);
    if (!entry) continue;
    const subdomain = host.slice(0, Math.max(0, host.length - rest.length - 1));
    return entry.provider.kind === 'builder' && !OWN_SUBDOMAIN.test(subdomain) ? null : { ...entry, subdomain };
  }
  return null;
}
