import type { KnownFacts } from '../model/known-row.js';
import type { Listing } from '../model/listing.js';
import type { Match } from '../model/record.js';

const tail = (s = '') => s.replace(/\D/g, '').slice(-8);
const one = (a: unknown, b: unknown, same: boolean) =>
  a && b ? (same ? 'confirmed' : 'contradicted') : a ? 'unstated' : b ? 'new' : null;
export function matchOf(k: KnownFacts, l: Listing): Match {
  return {
    name: one(k.name, l.name, k.name === l.name),
    phones: one(k.phones, l.phones, tail(k.phones) === tail(l.phones?.[0])),
    address: one(k.address, l.address, !!k.address?.includes(l.address?.postalCode ?? '?')),
    hours: one(k.hours, l.hours, false),
  };
}
export function branchFor(k: KnownFacts, l: Listing): Listing {
  const b = l.locations?.find((x) => tail(x.phones?.[0]) === tail(k.phones));
  return b ? { ...l, address: b.address, phones: b.phones } : l;
}
export function isAnotherBusiness(k: KnownFacts, l: Listing): boolean {
  const m = matchOf(k, l);
  return (
    m.name === 'contradicted' &&
    [m.phones, m.address].includes('contradicted') &&
    ![m.phones, m.address].includes('confirmed')
  );
}
export const hasChangedHands = (a: Listing, b: Listing): boolean =>
  isAnotherBusiness({ name: a.name, phones: a.phones?.[0], address: a.address?.postalCode ?? undefined }, b);
