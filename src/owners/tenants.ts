// Whether a host that nobody has called a service lends its subdomains or its paths to other businesses.
import { foldName } from '../language/fold.js';
import { type Address, mainHostOf } from '../model/business.js';
import type { CoveredSite, Stops } from '../model/store/owners.js';
import { domainOf } from '../model/url.js';
import { MAX_PAGES, type NamedPage, named, ownWordsOf, type Page, shareAPhone, spells } from './pages.js';
import { isOwnersStop } from './scope.js';

const wordsOf = (name = ''): string[] => ownWordsOf(name).filter((word) => word.length > 2);

/** Whether a listing's name has nothing of the host's, or of the name on the host's own page. */
function isStranger(name: string | undefined, host: string, hostsName = ''): boolean {
  const ours = foldName(host + hostsName);
  return !wordsOf(name).some((word) => ours.includes(word));
}

export async function lendsSubdomains(stops: Stops, host: string, sites: CoveredSite[], own?: Page): Promise<boolean> {
  const hostOf = ({ business }: CoveredSite): string => business.replace(/\/.*/, '');
  const below = sites.filter((site) => hostOf(site).endsWith(`.${host}`));
  if (below.some((site) => domainOf(hostOf(site)) !== domainOf(host))) return true;
  const sample = below.slice(0, MAX_PAGES);
  const plates = await stops.nameplates([...sample, ...(own ? [own] : [])].map(({ url }) => url));
  const nameOf = (url = ''): string => plates.get(url)?.name ?? '';
  const strangers = sample.filter(({ url }) => isStranger(nameOf(url), host, nameOf(own?.url)));
  return (
    strangers.some(({ hosting }) => hosting === 'shared') ||
    new Set(strangers.flatMap(({ url }) => ownWordsOf(nameOf(url)).slice(0, 1))).size > 1
  );
}

/** A site builder or a web host gives each business a folder, which to a visit looks like a site of its own. */
export async function lendsPaths(stops: Stops, typed: Address, pages: Page[], front?: Page): Promise<boolean> {
  const { host } = typed;
  // On a host that was their own, an owner's stop would have covered it all.
  const wasShared = ({ stop }: Page): boolean =>
    stop !== undefined && isOwnersStop(stop) && mainHostOf(new URL(stop.evidence.url).hostname) === host;
  if (pages.some((page) => wasShared(page) || page.address.steps[0]?.startsWith('~'))) return true;
  // A group's own site may have a page for each of its businesses.
  if (front?.hosting === 'own') return false;

  const sample = await named(stops, pages.slice(0, MAX_PAGES));
  const strangers = sample.filter(({ name }) => name && isStranger(name, host));
  // A chain's branches begin their names alike, or have one phone.
  const areUnrelated = (a: NamedPage, b: NamedPage): boolean =>
    wordsOf(a.name)[0] !== wordsOf(b.name)[0] && shareAPhone(a, b) === false;
  const isBeside = ({ address: { steps }, name }: NamedPage): boolean => {
    const parting = steps.findIndex((step, at) => step !== typed.steps[at]);
    return parting > 0 && parting < typed.steps.length && spells(steps[parting] ?? '', name);
  };
  return strangers.some((page) => isBeside(page) || strangers.some((other) => areUnrelated(page, other)));
}
