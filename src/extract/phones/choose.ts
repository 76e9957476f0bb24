import type { Found } from '../candidate.js';
import { type Group, isMarkup, isProminent, rank } from '../claim.js';
import { LABELLED, type PhoneClaim } from './claims.js';
import { numbersIn } from './numbers.js';

export type FoundPhone = PhoneClaim & Found<string>;

const MIN_WEIGHT = 0.4;
/** A second number needs better evidence than the only one. */
const MIN_FURTHER_WEIGHT = 0.6;
const MAX_PHONES = 4;

/** The claims in E.164, without invalid numbers, faxes and other parties' numbers. */
export function validPhones<C extends FoundPhone>(written: C[], country: string | null): C[] {
  // An Italian VAT number has the form of a landline, and stands unlabelled in footers.
  const possible = written.filter(
    ({ value, weight }) => !(country === 'IT' && weight <= 0.5 && /^\d{11}$/.test(value)),
  );
  const claims = possible.flatMap((claim) =>
    numbersIn(claim.value, country).map((number) => ({
      ...claim,
      value: number.e164,
      weight: claim.weight * (isAbroad(number.country, country) ? 0.7 : 1),
    })),
  );
  const barred = new Set<string>();
  for (const group of rank(claims)) {
    const against = group.claims.find(({ use }) => use === 'barred');
    const forIt = group.claims.filter(({ use }) => use !== 'barred');
    // A fax is often linked, or marked up as a phone; only a visible label shows that one line serves both.
    const outweighs =
      against &&
      forIt.some(({ method, weight }) =>
        against.weight > 0.5 ? method === 'text' && weight >= LABELLED : weight > 0.5,
      );
    if (against && !outweighs) barred.add(group.best.value);
  }
  return claims.filter(({ value, use }) => use !== 'barred' && !barred.has(value));
}

function isAbroad(numberCountry: string | null, country: string | null): boolean {
  const zone = (code: string | null): string | null => (code === 'CA' ? 'US' : code);
  return country !== null && zone(numberCountry) !== zone(country);
}

/** The business's numbers, the main one first. */
export function choosePhones(valid: FoundPhone[], rowUrl: string): { phones: string[]; from: FoundPhone } | null {
  const standing = rank(valid).filter(({ best }) => best.weight >= MIN_WEIGHT);
  const byDay = preferring(standing, (group) => !isSideline(group));
  // Markup and the targets of links go stale unseen, so a number that visitors can read outranks them.
  const isShown = ({ claims }: Group<FoundPhone>): boolean =>
    claims.some(({ method, weight }) => method === 'text' && weight >= 0.5);
  const hasBacking = ({ claims }: Group<FoundPhone>): boolean => claims.some(isMarkup) && !claims.every(isMarkup);
  const [main, ...others] = preferring(byDay, (group) => isShown(group) || hasBacking(group));
  if (!main) return null;
  const further = others
    .filter((group) => !mayBeFax(group, main))
    .filter(
      ({ best, claims, score }) =>
        best.weight >= MIN_FURTHER_WEIGHT &&
        score >= main.score * 0.3 &&
        claims.some((claim) => claim.at !== undefined || isProminent(claim, rowUrl)),
    );
  // A long list is a staff directory or a list of other firms.
  const kept = further.length < MAX_PHONES ? further : further.filter(({ score }) => score >= main.score * 0.8);
  return { phones: [main, ...kept].slice(0, MAX_PHONES).map(({ best }) => best.value), from: main.best };
}

/** An unlabelled, unlinked number from the main one's own block of lines, whose label was a picture. */
function mayBeFax({ best, claims }: Group<FoundPhone>, main: Group<FoundPhone>): boolean {
  return (
    best.value.slice(0, -4) === main.best.value.slice(0, -4) &&
    claims.every(({ method, weight }) => method === 'text' && weight < LABELLED)
  );
}

function isSideline({ claims }: Group<FoundPhone>): boolean {
  const sidelines = claims.filter(({ use }) => use === 'sideline').length;
  return sidelines * 2 >= claims.length && !claims.some((claim) => isMarkup(claim) || (claim.siteWide && !claim.use));
}

/** Those that pass, or all if none does. */
function preferring<T>(all: T[], passes: (one: T) => boolean): T[] {
  const passing = all.filter(passes);
  return passing.length > 0 ? passing : all;
}
