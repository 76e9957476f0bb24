import { type Found, featuresOf, has, isMarkup } from '../candidate.js';
import { type Answer, answersOf, byScore, type Choice, confidenceOf, groupBy, isLikely, noting } from '../score.js';
import { numbersIn } from './numbers.js';

export type FoundPhone = Found<string>;
type Phone = Answer<FoundPhone>;

const MAX_PHONES = 4;

/** The candidates in E.164, without invalid numbers, faxes and other parties' numbers. */
export function validPhones(written: FoundPhone[], country: string | null): FoundPhone[] {
  // An Italian VAT number has the form of a landline, and stands unlabelled in footers.
  const possible = written.filter((one) => !(country === 'IT' && has(one, 'bareDigits') && one.value.length === 11));
  const valid = possible.flatMap((one) =>
    numbersIn(one.value, country).map(
      (number): FoundPhone => ({
        ...one,
        value: number.e164,
        text: one.value,
        features: isAbroad(number.country, country) ? [...one.features, 'abroad'] : one.features,
      }),
    ),
  );
  const isAgainst = (one: FoundPhone): boolean => has(one, 'fax') || has(one, 'otherParty');
  return [...groupBy(valid, ({ value }) => value).values()].flatMap((same) => {
    const forIt = same.filter((one) => !isAgainst(one));
    // A fax is often linked, or marked up as a phone; only a visible label shows that one line serves both.
    if (same.some((one) => has(one, 'fax'))) return forIt.some((one) => has(one, 'labelled')) ? forIt : [];
    const isInPassing = (one: FoundPhone): boolean => has(one, 'inAside') || has(one, 'bareDigits');
    return forIt.length < same.length && forIt.every(isInPassing) ? [] : forIt;
  });
}

function isAbroad(numberCountry: string | null, country: string | null): boolean {
  const zone = (code: string | null): string | null => (code === 'CA' ? 'US' : code);
  return country !== null && zone(numberCountry) !== zone(country);
}

/** The business's numbers, the main one first. */
export function choosePhones(valid: FoundPhone[]): Choice<FoundPhone> {
  const all = answersOf('phones', valid, ({ value }) => value);
  const byDay = all.filter((phone) => isLikely(phone) && !isSideline(phone));
  // Markup and the targets of links go stale unseen, so a number that visitors can read outranks them.
  const isShown = (phone: Phone): boolean => has(phone, 'inText') || has(phone, 'severalMethods');
  const showsOne = byDay.some(isShown);
  const [main, ...others] = all
    .map((phone) => {
      const sideline = byDay.length > 0 && isSideline(phone);
      return noting('phones', phone, featuresOf({ sideline, unseen: showsOne && !isShown(phone) }));
    })
    .sort(byScore);
  if (!main) return { chosen: [] };
  // A long list is a staff directory or a list of other firms.
  const amongMany = others.filter(isLikely).length >= MAX_PHONES;
  const further = others.map((phone) => {
    const furtherInside = !phone.candidates.some((one) => one.at !== undefined || has(one, 'prominent'));
    const likeFax = mayBeFax(phone, main);
    return noting('phones', phone, featuresOf({ further: true, furtherInside, likeFax, amongMany }));
  });
  const weighed = [main, ...further.sort(byScore)];
  // One stray number makes the list wrong, so it ends before that is more likely than not.
  let allRight = 1;
  const chosen = weighed.slice(0, MAX_PHONES).filter((phone) => {
    allRight *= confidenceOf(phone);
    return allRight > 0.5;
  });
  return { chosen, weighed };
}

/** An unlabelled, unlinked number from the main one's own block of lines, whose label was a picture. */
function mayBeFax({ best, candidates }: Phone, main: Phone): boolean {
  return (
    best.value.slice(0, -4) === main.best.value.slice(0, -4) &&
    candidates.every((one) => one.method === 'text' && !has(one, 'labelled'))
  );
}

function isSideline({ candidates }: Phone): boolean {
  const sidelines = candidates.filter((one) => has(one, 'outOfHours')).length;
  const isMain = (one: FoundPhone): boolean =>
    isMarkup(one) || (one.siteWide === true && !has(one, 'outOfHours') && !has(one, 'callCentre'));
  return sidelines * 2 >= candidates.length && !candidates.some(isMain);
}
