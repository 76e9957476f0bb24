import type { Address } from '../../model/listing.js';
import { regionCode } from '../address/regions.js';
import type { Found } from '../candidate.js';
import { rank } from '../claim.js';
import { isCapitalised } from '../letters.js';
import type { NameClaim, NameKind } from './claims.js';
import { hostKey, isTradeWord, nameKey, nameWords, ownWords, withoutLegalForm } from './compare.js';
import { SLOGAN } from './words.js';

export type FoundName = NameClaim & Found<string>;

export interface NameSetting {
  /** The row's own page. */
  url: string;
  /** Whether the host is the business's own, and so may spell its name. */
  isOwnHost: boolean;
  addresses: Address[];
}

interface Contender {
  key: string;
  claims: FoundName[];
  evidence: number;
  likeness: number;
}

const MIN_SCORE = 0.2;
const MAX_CONTENDERS = 40;
/** The title and heading of an inner page are about that page. */
const INNER_PAGE_SHARE: Partial<Record<NameKind, number>> = { title: 0.6, heading: 0.3 };

/** The names that a site goes by, best first, each in its best spelling. */
export function rankNames(found: FoundName[], setting: NameSetting): FoundName[] {
  const weighed = found.map((claim) =>
    claim.url === setting.url ? claim : { ...claim, weight: claim.weight * (INNER_PAGE_SHARE[claim.kind] ?? 0.9) },
  );
  const placeWords = new Set(
    setting.addresses
      .slice(0, 20)
      .flatMap(({ street, locality, region }) => nameWords(`${locality ?? ''} ${region ?? ''} ${street ?? ''}`)),
  );
  const host = setting.isOwnHost ? hostKey(setting.url) : '';
  const contenders = rank(weighed, nameKey)
    .slice(0, MAX_CONTENDERS)
    .map(({ best, claims }): Contender => {
      const key = nameKey(best.value);
      return { key, claims, evidence: evidenceOf(claims), likeness: likenessOf(best.value, key === host, placeWords) };
    });
  const scored = contenders.map((one) => {
    // A fuller and a shorter form of a name back each other.
    const related = contenders.filter(
      (other) => other !== one && other.likeness > 0.5 && (other.key.includes(one.key) || one.key.includes(other.key)),
    );
    const backing = 0.3 * Math.max(0, ...related.map(({ evidence }) => Math.min(evidence, 2 * one.evidence)));
    return { one, score: (one.evidence + backing + hostBonus(one, host)) * one.likeness };
  });
  return scored
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => b.score - a.score)
    .map(({ one }) => bestSpelling(one.claims));
}

function evidenceOf(claims: FoundName[]): number {
  const byKind = new Map<NameKind, number>();
  for (const { kind, weight } of claims) if (!byKind.has(kind)) byKind.set(kind, weight);
  // A heading that repeats the title is often the same search phrase, written once.
  if (byKind.has('title')) byKind.set('heading', (byKind.get('heading') ?? 0) / 2);
  const titled = new Set(claims.filter(({ kind }) => kind === 'title').map(({ url }) => url)).size;
  return [...byKind.values()].reduce((sum, weight) => sum + weight, 0) + (titled > 1 ? 0.2 : 0);
}

function hostBonus({ key, claims }: Contender, host: string): number {
  if (host.length < 3) return 0;
  if (key === host) return 0.5;
  const own = nameKey(ownWords(claims[0]?.value ?? '').join(' '));
  return (host.length > 4 && key.includes(host)) || (own.length > 2 && host.includes(own)) ? 0.35 : 0;
}

/** How much a text looks like a name, and not a slogan, a trade, a town or a web address. */
function likenessOf(name: string, isHost: boolean, placeWords: Set<string>): number {
  const words = nameWords(name);
  if (/\.(?:com|net|org|co|[a-z]{2})$/.test(name) && !name.includes(' ')) return 0.3;
  if (/^[a-z\d-]+$/.test(name)) return 0.55;

  const own = ownWords(name).filter((word) => !placeWords.has(word) && !regionCode(word, 'US'));
  let likeness = 1;
  if (own.length === 0) {
    // `Leeds Dental Clinic` may be a name; `Dentist in Leeds`, `Dental Clinic` and `Leeds` are not.
    const isTownsOwn = !isTradeWord(words[0] ?? '') && words.some(isTradeWord);
    likeness = isTownsOwn
      ? 0.75
      : ownWords(name).length > 0 && words.length === 2 && isTradeWord(words[0] ?? '')
        ? 0.55
        : 0.3;
  }
  // A trade and a word of its own is how most small businesses are named.
  if (own.length > 0 && words.length <= 5 && words.some(isTradeWord)) likeness = 1.1;
  if (isHost) return Math.max(likeness, 0.75);
  if (SLOGAN.test(words.join(' '))) likeness *= 0.55;
  if (words.length > 5) likeness *= 0.7;
  if (withoutLegalForm(name).includes(',')) likeness *= 0.7;
  if (name.split(' ').filter((word) => word.length > 3 && !isCapitalised(word)).length > 1) likeness *= 0.7;
  return likeness;
}

/** Mixed case before capitals or none, and the trading name before the legal one. */
function bestSpelling(claims: FoundName[]): FoundName {
  const merit = ({ value, weight }: FoundName): number =>
    weight +
    (/[a-z]/.test(value) && /[A-Z]/.test(value) ? 1 : 0) +
    (withoutLegalForm(value) === value ? 0.6 : 0) +
    (value.includes(' ') ? 0.5 : 0);
  return claims.reduce((best, claim) => (merit(claim) > merit(best) ? claim : best));
}
