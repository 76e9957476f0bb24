import { foldWords } from '../../language/fold.js';
import { SERVES_GOODS } from '../../language/service-words.js';
import { MAX_SERVICES, type Service } from '../../model/listing.js';
import type { Found } from '../candidate.js';
import { answersOf, type Choice, isLikely, noting } from '../score.js';
import { nameIn } from './name.js';
import { lowestOf } from './price.js';

const SURE_SCORE = 1;
/** With this many sure names, a doubtful one adds little. */
const ENOUGH_SERVICES = 5;
const IN_TOWN = /^(.+?)( (?:in|en|em|à) [A-ZÀ-Þ].+)$/;
const MIN_TOWN_NAMES = 3;

/** One list from all the pages' candidates, best first. A place to eat, drink or stay has none. */
export function chooseServices(
  found: Found<Service>[],
  category: string | null,
  town: string | null = null,
): Choice<Found<Service>> {
  if (category && SERVES_GOODS.test(category)) return { chosen: [] };
  const answers = answersOf('services', withoutTowns(found.map((one) => withoutEnding(one, town))), ({ value }) =>
    foldWords(value.name).replace(/\b(?:and|und|et|en|y|e)\b| /g, ''),
  );
  const hasEnough = (answers[ENOUGH_SERVICES - 1]?.score ?? 0) >= SURE_SCORE;
  const [first] = answers;
  const weighed = answers.map((answer) => {
    if (hasEnough && answer.score < SURE_SCORE) return noting('services', answer, ['besideBetter']);
    const isOfBestList =
      first && answer.best.url === first.best.url && `${answer.best.features}` === `${first.best.features}`;
    return isOfBestList ? noting('services', answer, ['bestOnSite']) : answer;
  });
  const chosen = weighed
    .filter(isLikely)
    .slice(0, MAX_SERVICES)
    .map((answer) => {
      const value = answer.candidates.map((one) => one.value).reduce(merged);
      return { ...answer, best: { ...answer.best, value, text: answer.best.text ?? answer.best.value.name } };
    });
  return { chosen, weighed };
}

/** A name that has two prices, as for short and long hair, costs the lower one or more. */
function merged(a: Service, b: Service): Service {
  if (!a.price || !b.price)
    return { name: a.name, price: a.price ?? b.price, durationMinutes: a.durationMinutes ?? b.durationMinutes };
  if (a.price.unit !== b.price.unit) return a;
  return { ...(b.price.amount < a.price.amount ? b : a), name: a.name, price: lowestOf(a.price, b.price) };
}

/** Names written for search engines repeat a town ("Implants in Leeds", "Veneers in Leeds") or a trade ("Dentist in Otley"). */
function withoutTowns(found: Found<Service>[]): Found<Service>[] {
  const counts = new Map<string, number>();
  for (const name of new Set(found.map(({ value }) => value.name)))
    for (const part of IN_TOWN.exec(name)?.slice(1) ?? []) counts.set(part, (counts.get(part) ?? 0) + 1);
  const repeats = (part: string): boolean => (counts.get(part) ?? 0) >= MIN_TOWN_NAMES;
  if (!counts.size) return found;
  return found.flatMap((one) => {
    const [, work = '', town = ''] = IN_TOWN.exec(one.value.name) ?? [];
    if (repeats(work)) return [];
    if (repeats(town) && !nameIn(work)) return [];
    return repeats(town) ? { ...one, value: { ...one.value, name: work } } : one;
  });
}

/** `Facials Leeds`, where that is the business's own town. */
function withoutEnding(one: Found<Service>, town: string | null): Found<Service> {
  const { name } = one.value;
  if (!town || !name.endsWith(` ${town}`)) return one;
  const work = name.slice(0, -town.length).replace(/(?: in| en| em| à|,| [-–])? $/, '');
  return work ? { ...one, value: { ...one.value, name: work } } : one;
}
