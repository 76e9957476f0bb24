// Businesses whose addresses differ only in what is usually a language, a view or tracking: `/uk/` and `/us/`, or `?ref=`.
import { type Address, fullAddressOf, isWithin, partsOf, pathOf } from '../model/business.js';
import { covers } from '../model/restriction.js';
import type { Scope, Stops } from '../model/store/owners.js';
import { areAlike, areApart, MAX_PAGES, named, type Page } from './pages.js';

const isIn = (scope: Scope, url: URL): boolean => covers({ kind: 'opt-out', ...scope }, url);

/** The scopes of the business at `url`, if its usual address would hold a stranger too and a fuller one does not. */
export async function toldApart(stops: Stops, url: URL, typed: Address, pages: Page[]): Promise<Scope[]> {
  const above = pages.filter(({ address }) => isWithin(typed, address));
  const usual = above.toSorted((a, b) => partsOf(b.address).length - partsOf(a.address).length)[0]?.address;
  const crowd = usual ? pages.filter(({ address }) => isWithin(address, usual)) : [];
  if (!usual || crowd.length < 2) return [];

  const holding = above.filter(({ address }) => isWithin(address, usual));
  const shared = crowd
    .map(({ at }) => partsOf(fullAddressOf(at)))
    .reduce((common, parts) => common.filter((part) => parts.includes(part)));
  const isKept = (part: string): boolean => partsOf(usual).includes(part) || !shared.includes(part);
  function scopeOfPage({ at }: Page): Scope {
    const { host, steps, params } = fullAddressOf(at);
    return { host, path: pathOf({ host, steps: steps.filter(isKept), params: params.filter(isKept) }) };
  }
  // A language's front page, such as `/en/`, is nobody's.
  const meant = holding.filter((page) => (usual.steps.length > 0 || page.at.search) && isIn(scopeOfPage(page), url));
  if (!meant.length) return [];
  const sample = await named(stops, [...new Set([...meant, ...holding, ...crowd])].slice(0, MAX_PAGES));
  for (const page of sample.slice(0, meant.length)) {
    const others = sample.filter((other) => areApart(page, other));
    if (!others.length) continue;
    const own = new Set(sample.filter((other) => !others.includes(other)).map((other) => other.url));
    const sparesOthers = (scope: Scope): boolean =>
      crowd.every((other) => own.has(other.url) || !isIn(scope, other.at));
    if (!sparesOthers(scopeOfPage(page))) continue;
    const scopes = [page, ...sample.filter((other) => areAlike(page, other))].map(scopeOfPage).filter(sparesOthers);
    return [...new Map(scopes.map((scope) => [scope.path, scope])).values()];
  }
  return [];
}
