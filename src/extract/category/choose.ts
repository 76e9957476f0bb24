import { getDomainWithoutSuffix } from 'tldts';
import { BROADER, familyOf, isBroad, TYPE_OF_PROVIDER } from '../../language/business-types.js';
import { foldWords } from '../../language/fold.js';
import { mentionsIn } from '../../language/trade-mentions.js';
import type { BookingLink, Service } from '../../model/listing.js';
import { type Found, featuresOf, has, isMarkup, type PageRef } from '../candidate.js';
import { type Answer, against, byScore, type Choice, type Feature, groupBy, isLikely, scoreOf } from '../score.js';
import type { CategoryCandidate } from './candidates.js';

type FoundCategory = CategoryCandidate & PageRef;

/** What else is known of the business. */
interface Clues {
  /** The row's own page. */
  url: string;
  name: Found<string>;
  services: Found<Service>[];
  links: Found<BookingLink>[];
}

const MAX_SERVICES = 30;
const SOME_WORDS = 2;
const MANY_WORDS = 4;
const NAMED: Feature[] = [
  'preciseType',
  'tradeInName',
  'tradeInTitle',
  'tradeInDescription',
  'tradeInHeading',
  'firstInText',
];

/** The trade that the markup, name, title, headings, text, services and booking provider point to together. */
export function chooseCategory(found: FoundCategory[], clues: Clues): Choice<FoundCategory> {
  // An inner page's title and headings are about that page.
  const own = found.map((one) =>
    one.url === clues.url || isMarkup(one) || one.features.length === 0
      ? one
      : { ...one, features: ['tradeInText' as const] },
  );
  const all = [...inName(clues.name), ...inHost(clues), ...own, ...inOffers(clues)];
  const named = new Set(
    all.filter(({ features }) => features.some((one) => NAMED.includes(one))).map(({ value }) => value),
  );
  const byType = groupBy(all, ({ value }) => (named.has(value) ? value : (BROADER[value] ?? value)));
  const [types, groups] = [[...byType.keys()], [...byType.values()]];
  const counts = groups.map((same) => same.reduce((sum, { words = [] }) => sum + words.length, 0));
  const most = Math.max(SOME_WORDS, ...counts);
  const weighed = groups
    .map((same, index): Answer<FoundCategory> => {
      const words = new Set(same.flatMap((one) => one.words ?? []));
      const noticed = new Set(same.flatMap((one) => one.features));
      const type = types[index] ?? '';
      const features = [
        ...noticed,
        ...featuresOf({
          nameAndTitle: noticed.has('tradeInName') && noticed.has('tradeInTitle'),
          onlyNamed: named.size === 1 && named.has(type),
          someWords: words.size >= SOME_WORDS,
          manyWords: words.size >= MANY_WORDS,
          mostWords: counts[index] === most,
          fewerWords: (counts[index] ?? 0) * MANY_WORDS < most && !same.some(isMarkup),
        }),
      ];
      const best = same.find(isMarkup) ?? (same[0] as FoundCategory);
      const text = best.text ?? ([...new Set(best.words)].join(', ') || undefined);
      return { best: { ...best, value: type, text }, candidates: same, features, score: scoreOf('category', features) };
    })
    .sort(byScore);
  const first = leaderOf(weighed);
  if (!first) return { chosen: [] };
  const others = weighed.filter((one) => one !== first);
  const rivals = others.filter(({ best }) => !isBroad(best.value));
  const answer = against('category', first, rivals);
  return { chosen: [answer].filter(isLikely), rivals, weighed: [answer, ...others] };
}

const isNamed = (answer: Answer<FoundCategory>): boolean => NAMED.some((feature) => has(answer, feature));

/** A broad type says nothing against a precise one that the site names: a dentist's has "patients" too. */
function leaderOf(weighed: Answer<FoundCategory>[]): Answer<FoundCategory> | undefined {
  const [top] = weighed;
  if (!top || !isBroad(top.best.value) || isNamed(top)) return top;
  const isUnderTop = ({ best }: Answer<FoundCategory>): boolean => familyOf(best.value) === top.best.value;
  // A word in the text that names another family's trade may be an aside, such as a guest house's "heating".
  const others = weighed
    .slice(1)
    .filter((one) => isLikely(one) && (isUnderTop(one) || !has(one, 'firstInText') || has(one, 'someWords')));
  return others.find(isNamed) ?? others.find((one) => isUnderTop(one) && has(one, 'manyWords')) ?? top;
}

/** `dentist` in `dentist-leeds.example`, unless the name has the word too. */
function inHost({ url, name }: Clues): FoundCategory[] {
  const host = getDomainWithoutSuffix(url, { allowPrivateDomains: true }) ?? '';
  return mentionsIn(foldWords(host))
    .filter(({ isHint, word }) => !isHint && !foldWords(name.value).includes(word))
    .map(({ type, word }) => ({ ...name, value: type, features: ['tradeInHost'], text: host, words: [word] }));
}

function inName(name: Found<string>): FoundCategory[] {
  const mentions = mentionsIn(foldWords(name.value));
  const first = mentions.find(({ isHint }) => !isHint);
  return mentions.map((mention) => {
    const features: Feature[] = featuresOf({
      tradeInName: !mention.isHint,
      hintInName: mention.isHint,
      firstInName: mention === first,
    });
    return { ...name, value: mention.type, features, text: name.value, words: [mention.word] };
  });
}

function inOffers({ services, links }: Clues): FoundCategory[] {
  const [service] = services;
  const names = services.slice(0, MAX_SERVICES).map(({ value }) => value.name);
  const byType = groupBy(mentionsIn(foldWords(names.join(' '))), ({ type }) => type);
  const offered = [...byType].flatMap(([value, mentions]): FoundCategory[] =>
    service && mentions.length >= SOME_WORDS
      ? [{ ...service, value, features: ['inServices'], words: mentions.map(({ word }) => word) }]
      : [],
  );
  const booked = links.flatMap((link): FoundCategory[] => {
    const value = TYPE_OF_PROVIDER.get(link.value.provider ?? '');
    return value ? [{ ...link, value, features: ['provider'], text: link.value.provider ?? '' }] : [];
  });
  return [...offered, ...booked];
}
