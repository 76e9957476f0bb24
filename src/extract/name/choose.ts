import { JOINING_WORDS, SLOGAN } from '../../language/name-words.js';
import { regionCode } from '../../language/regions.js';
import type { Address } from '../../model/listing.js';
import { featuresOf, has, type PageRef } from '../candidate.js';
import { isCapitalised } from '../letters.js';
import {
  type Answer,
  against,
  bestBy,
  byScore,
  type Choice,
  type Feature,
  groupBy,
  isLikely,
  likeliestFirst,
  noting,
  scoreOf,
} from '../score.js';
import type { NameCandidate } from './candidates.js';
import { hostKey, isTradeWord, keyOfWords, nameKey, nameWords, withoutLegalForm } from './compare.js';

export type FoundName = NameCandidate & PageRef;

export interface NameContext {
  /** The row's own page. */
  url: string;
  /** Any object that lasts as long as the visit. */
  visit: object;
  /** Whether the host is the business's own, and so may spell its name. */
  isOwnHost: boolean;
  addresses: Address[];
  /** Its e-mail addresses and profiles, which may spell it too. */
  accounts: string[];
}

/** What a name's text says, whatever else the site does. */
interface Wording {
  key: string;
  /** The key with no word twice in a row. */
  singleKey: string;
  /** The words that set it apart from others in its trade, and their key. */
  own: string[];
  ownKey: string;
  hasTrade: boolean;
  startsWithTrade: boolean;
  /** `Dentist in Otley`, whether or not the address names that town. */
  isTradeInTown: boolean;
  features: Feature[];
}

type Name = Answer<FoundName> & { key: string };

const IN_TOWN = /^(.+?) (?:in|near|en|em|à|i|w|v) [A-ZÀ-Þ]/;
const MAX_NAMES = 60;
const CLEAR_LEAD = 2;
/** A listing cannot be without a name, so a doubtful one stands, with its confidence. Below this score it is none. */
const HOPELESS = -5;
const IN_TITLE: (Feature | undefined)[] = ['titleStart', 'titleMiddle', 'titleEnd'];
const USES: (Feature | undefined)[] = ['inSentence', 'commonPhrase', 'menuEntry'];
const SPELT_ELSEWHERE: Feature[] = ['spellsHost', 'likeHost', 'likeAccount'];
const NO_FALLBACK: Feature[] = ['slogan', 'lowerCase', 'startsLower', 'onlyPlace', 'commonPhrase', 'menuEntry'];
const NO_NAME_OF_ITS_OWN: Feature[] = ['onlyCommonWords', 'webAddress', 'slogan'];

export function isPossibleName({ score }: { score: number }): boolean {
  return score > HOPELESS;
}

/** The name that a site goes by, in its best spelling. */
export function chooseName(found: FoundName[], context: NameContext): Choice<FoundName> {
  const placeWords = new Set(
    context.addresses.slice(0, 20).flatMap(({ street, locality, region, postalCode }) =>
      // With no postcode to vouch for it, the street may be the name itself, misread: `Tansy Court`.
      nameWords(`${locality ?? ''} ${region ?? ''} ${postalCode || region ? street : ''}`),
    ),
  );
  const host = context.isOwnHost ? hostKey(context.url) : '';
  const accounts = context.accounts.map((account) => nameKey(account.replace(/^.*[@/]|\.[a-z.]{2,6}$/g, '')));
  const wordingOf = wordingsFor(context.visit);
  const names = [...groupBy(found, ({ value }) => wordingOf(value).key)]
    .slice(0, MAX_NAMES)
    .map(([key, same]): Name => {
      const best = bestSpelling(same);
      const wording = wordingOf(best.value);
      const spellsHost = key === host && host.length > 2;
      const holdsCopyright = same.some(({ place }) => place === 'copyright');
      const features = [
        ...placesOf(same, context.url),
        ...(likeliestFirst('name', same.filter(isCut))[0]?.features ?? []),
        ...shapeOf(wording, placeWords, spellsHost, holdsCopyright),
        ...featuresOf({
          spellsHost,
          likeHost: !spellsHost && isLike(key, wording.ownKey, host),
          likeAccount: accounts.includes(key),
        }),
      ];
      return { key, best, candidates: same, features, score: scoreOf('name', features) };
    });

  const sound = names.filter((name) => isLikely(name) && !NO_NAME_OF_ITS_OWN.some((one) => has(name, one)));
  const fallback = sound.length ? undefined : bestAttested(names);
  const keys = new Set(names.map(({ key }) => key));
  const weighed = names
    .map((name): Name => {
      const otherForm = sound.some((other) => other !== name && areForms(name, other));
      const { singleKey } = wordingOf(name.best.value);
      const doubled = singleKey !== name.key && keys.has(singleKey) && !has(name, 'spellsHost');
      const more = featuresOf({ otherForm, doubled, bestAttested: name === fallback });
      return { ...noting('name', name, more), key: name.key };
    })
    .sort(byScore);
  const [first, ...others] = weighed;
  if (!first || !isPossibleName(first)) return { chosen: [], weighed };
  const rivals = others.filter((other) => !areForms(first, other));
  const chosen = against('name', first, rivals);
  const forms = others.filter((other) => areForms(first, other) && isLikely(other));
  const name = noting(
    'name',
    chosen,
    featuresOf({
      clearLead: rivals.every(({ score }) => first.score - score > CLEAR_LEAD),
      rivalForm: forms.some(({ score }) => first.score - score < CLEAR_LEAD),
    }),
  );
  return { chosen: [name], rivals, weighed: [name, ...others] };
}

const isCut = ({ place }: FoundName): boolean => !USES.includes(place);

/** Where no name is likely, the one that the most kinds of place agree on is the best guess. */
function bestAttested(names: Name[]): Name | undefined {
  const [first, second] = names
    .filter((name) => !NO_FALLBACK.some((one) => has(name, one)))
    .map((name) => {
      const places = new Set(name.candidates.map(({ place }) => (IN_TITLE.includes(place) ? 'titleStart' : place)));
      return { name, score: places.size + SPELT_ELSEWHERE.filter((one) => has(name, one)).length };
    })
    .sort(byScore);
  return first && first.score > Math.max(1, second?.score ?? 0) ? first.name : undefined;
}

/** A fuller and a shorter form of one name. */
function areForms(a: Name, b: Name): boolean {
  return a.key.includes(b.key) || b.key.includes(a.key);
}

/** Each kind of place counts once. The title and headings of an inner page are about that page. */
function placesOf(same: FoundName[], rowUrl: string): Feature[] {
  const places = new Set<Feature>();
  const titled = new Set<string>();
  for (const { place, url } of same) {
    const isTitle = IN_TITLE.includes(place);
    if (isTitle) titled.add(url);
    if (url !== rowUrl && (place === 'mainHeading' || place === 'heading')) places.add('innerHeading');
    else if (place && !isTitle) places.add(place);
  }
  const title = same.find(({ place, url }) => url === rowUrl && IN_TITLE.includes(place))?.place;
  if (title) places.add(title);
  return [
    ...places,
    ...featuresOf({
      innerTitle: !title && titled.size > 0,
      severalTitles: titled.size > 1,
      titleAndHeading: title !== undefined && places.has('mainHeading'),
    }),
  ];
}

function isLike(key: string, own: string, host: string): boolean {
  return (host.length > 4 && key.includes(host)) || (own.length > 2 && host.includes(own));
}

/** What makes a text look like a name, or like a trade or a town. */
function shapeOf(
  { own, hasTrade, startsWithTrade, isTradeInTown, features }: Wording,
  placeWords: Set<string>,
  spellsHost: boolean,
  holdsCopyright: boolean,
): Feature[] {
  if (features.includes('webAddress') || features.includes('lowerCase')) return features;
  const isClaimed = spellsHost || holdsCopyright;
  const hasOwn = (isClaimed || !isTradeInTown) && own.some((word) => !placeWords.has(word) && !regionCode(word, 'US'));
  // `Leeds Dental Clinic` may be a name; `Dentist in Leeds`, `Dental Clinic` and `Leeds` are not.
  const townAndTrade =
    !hasOwn &&
    hasTrade &&
    (isClaimed || !startsWithTrade || (isTradeInTown && own.some((word) => !placeWords.has(word))));
  return [
    ...features.filter((one) => !(spellsHost && one === 'slogan')),
    ...featuresOf({
      townAndTrade,
      onlyCommonWords: !hasOwn && !townAndTrade,
      onlyPlace: !hasOwn && !hasTrade && !spellsHost,
      tradeAndOwnWord: hasOwn && hasTrade && !features.includes('long') && !features.includes('slogan'),
    }),
  ];
}

/** A visit chooses again after each page. It reads each wording once. */
const wordings = new WeakMap<object, Map<string, Wording>>();

function wordingsFor(visit: object): (name: string) => Wording {
  const known = wordings.get(visit) ?? new Map<string, Wording>();
  wordings.set(visit, known);
  return (name) => {
    const wording = known.get(name) ?? readWording(name);
    known.set(name, wording);
    return wording;
  };
}

function readWording(name: string): Wording {
  const words = nameWords(name);
  const trades = words.map(isTradeWord);
  const own = regionCode(name, 'US') ? [] : words.filter((word, index) => !trades[index] && !JOINING_WORDS.has(word));
  const beforeTown = trades[0] ? IN_TOWN.exec(name)?.[1] : undefined;
  const webAddress = /\.(?:com|net|org|co|[a-z]{2})$/.test(name) && !name.includes(' ');
  return {
    key: keyOfWords(words),
    singleKey: keyOfWords(words.filter((word, index) => word !== words[index - 1])),
    own,
    ownKey: keyOfWords(own),
    hasTrade: trades.includes(true),
    startsWithTrade: trades[0] === true,
    isTradeInTown: beforeTown !== undefined && nameWords(beforeTown).every((word) => !own.includes(word)),
    features: featuresOf({
      webAddress,
      lowerCase: /^[a-z\d-]+$/.test(name),
      startsLower: words.length > 1 && isLowerCase(name.split(' ', 1)[0] ?? '') && /^\p{Ll}/u.test(name),
      oneWord: words.length === 1,
      slogan: SLOGAN.test(words.join(' ')),
      long: words.length > 5,
      hasComma: withoutLegalForm(name).includes(','),
      likeSentence:
        name.split(' ').filter((word) => word.length > 3 && !word.endsWith('.') && isLowerCase(word)).length > 1,
    }),
  };
}

const isLowerCase = (word: string): boolean => !isCapitalised(word) && word === word.toLowerCase();

/** Mixed case before capitals or none, and the trading name before the legal one. */
function bestSpelling(same: FoundName[]): FoundName {
  return bestBy(same, ({ value, place }) => [
    Number(value !== value.toLowerCase() && value !== value.toUpperCase()),
    Number(withoutLegalForm(value) === value),
    Number(value.includes(' ')),
    scoreOf('name', place ? [place] : []),
  ]);
}
