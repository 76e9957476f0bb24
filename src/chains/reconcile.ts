// What a search means for the branches that are known already.
import { groupBy } from '../extract/score.js';
import { type Branch, MAX_UNSEEN_MS } from '../model/branch.js';
import { hashOf } from '../model/hash.js';
import { DAY } from '../model/time.js';
import { filledFrom } from './gather.js';
import { keyOfAddress, PlaceIndex } from './same-place.js';
import type { Sighting } from './sighting.js';

/** A second search that comes sooner may well meet the same passing fault. */
const MIN_WAIT_MS = 2 * DAY;
const LOSABLE = ['phones', 'geo', 'hours', 'openingHours'] as const;

export interface Search {
  now: number;
  /** Every page that could have shown a branch was read whole. */
  isWhole: boolean;
  /** The pages that are gone, and those that are barred. */
  gone: ReadonlySet<string>;
  barred: ReadonlySet<string>;
}

type Mentioned = Pick<Branch, 'url' | 'ref' | 'facts'>;

const both = (a: string | null | undefined, b: string | null | undefined): string | null =>
  a && b ? `${a} ${b}` : null;
const freshId = ({ facts }: Sighting, more = ''): string =>
  Buffer.from(hashOf(keyOfAddress(facts.address) + more), 'base64url').toString('hex', 0, 5);

/** What shows a branch that has moved, or whose address was mended, to be the same. An id alone may be a place in the list. */
const MARKS: ((one: Mentioned) => string | null)[] = [
  ({ url }) => url,
  ({ ref, facts }) => both(ref, facts?.name),
  ({ ref, facts }) => both(ref, facts?.phones?.[0]),
  ({ facts }) => both(facts?.name, facts?.phones?.[0]),
];

function pairsOf(earlier: Branch[], found: Sighting[]): Map<Sighting, Branch> {
  const pairs = new Map<Sighting, Branch>();
  const free = new Set(earlier);
  const pairBy = (find: (one: Sighting) => Branch | undefined): void => {
    for (const one of found) {
      const branch = pairs.has(one) ? undefined : find(one);
      if (branch && free.delete(branch)) pairs.set(one, branch);
    }
  };
  const index = new PlaceIndex<Branch>();
  for (const branch of earlier) if (branch.facts) index.add(branch.facts.address, branch);
  pairBy(({ facts }) => index.find(facts.address, (branch) => free.has(branch) && branch.facts?.name === facts.name));
  pairBy(({ facts }) => index.find(facts.address, (branch) => free.has(branch)));
  for (const markOf of MARKS) {
    const marked = groupBy([...free], markOf);
    pairBy((one) => (markOf(one) && marked.get(markOf(one))?.length === 1 ? marked.get(markOf(one))?.[0] : undefined));
  }
  const erased = new Map(earlier.flatMap((branch) => (branch.facts ? [] : [[branch.id, branch]])));
  pairBy((one) => erased.get(freshId(one)));
  return pairs;
}

/** A branch or a fact that has merely gone stays until a second whole search agrees. */
export function reconciled(earlier: Branch[], found: Sighting[], { now, isWhole, gone, barred }: Search): Branch[] {
  const pairs = pairsOf(earlier, found);
  /** The mark to put on what stays for now; `null` once it is to go. */
  const waiting = ({ missingSince }: Branch): Pick<Branch, 'missingSince'> | null => {
    if (!isWhole) return {};
    return now - (missingSince ?? now) < MIN_WAIT_MS ? { missingSince: missingSince ?? now } : null;
  };
  const ids = new Set(earlier.map(({ id }) => id));
  const seen = found.map((one): Branch => {
    const { url, ref, facts } = one;
    const last = pairs.get(one);
    if (!last) {
      let id = freshId(one);
      while (ids.has(id)) id = freshId(one, id);
      ids.add(id);
      return { id, url, ref, facts };
    }
    const hasMoved = last.facts && keyOfAddress(last.facts.address) !== keyOfAddress(facts.address);
    const isLost = (field: (typeof LOSABLE)[number]): boolean =>
      Boolean(last.facts?.[field] && !facts[field]) &&
      ![gone, barred].some((pages) => pages.has(last.facts?.sources[field]?.url ?? ''));
    const lost = hasMoved || facts.operatingStatus ? [] : LOSABLE.filter(isLost);
    const wait = lost.length ? waiting(last) : null;
    const kept = { id: last.id, url: url ?? (isWhole ? null : last.url), ref };
    return wait && last.facts ? { ...kept, facts: filledFrom(facts, last.facts, lost), ...wait } : { ...kept, facts };
  });
  const paired = new Set(pairs.values());
  const unseen = earlier.flatMap((branch) => {
    const source = branch.facts?.sources.address;
    if (paired.has(branch) || !source || barred.has(source.url)) return [];
    if (now - Date.parse(source.readAt) > MAX_UNSEEN_MS || (isWhole && gone.has(branch.url ?? ''))) return [];
    const wait = waiting(branch);
    return wait ? { ...branch, ...wait } : [];
  });
  return [...seen, ...unseen];
}
