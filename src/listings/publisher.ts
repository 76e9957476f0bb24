import { addressText } from '../model/listing-text.js';
import type { Draft, Published, Publisher, SearchTerms } from '../model/store/records.js';
import { tagsOf } from '../model/tags.js';
import { isoOf } from '../model/time.js';
import { withKinds } from './change-kinds.js';
import { draftOf } from './draft.js';
import { addDates, linesBetween, removalOf, withoutFacts } from './feed-lines.js';
import { branchesNamed } from './match-branch.js';
import { questionsOn } from './questions.js';
import { wordsIn } from './search-terms.js';
import { newsIn } from './told.js';

function searchTermsOf(draft: Draft): SearchTerms {
  const { key, id, url, finalUrl, listing, columns } = draft.record;
  const texts = [
    id,
    ...(listing ? [listing.name, listing.category ?? '', ...(listing.phones ?? []), ...(listing.emails ?? [])] : []),
    listing?.address ? addressText(listing.address) : '',
    ...Object.values(columns),
  ];
  const questions = new Set(questionsOn(draft).map(({ kind }) => `question:${kind}`));
  return {
    words: [key, ...wordsIn(texts.map(String), finalUrl ? [url, finalUrl] : [url])],
    tags: [...tagsOf(draft.record), ...questions],
  };
}

function finish(draft: Draft, published: Published | null, now: number): ReturnType<Publisher['finish']> {
  const { record } = draft;
  const earlier = published?.record ?? null;
  const news = newsIn(published, record, now);
  const { lines, hasNewFacts } = linesBetween(earlier, draft, news, now);
  if (hasNewFacts) record.changedAt = (record.readAt !== earlier?.readAt && record.readAt) || isoOf(now);
  const last = lines.at(-1);
  if (last) {
    record.updatedAt = isoOf(now);
    addDates(last, record);
  }
  return { lines, terms: searchTermsOf(draft), state: { ...draft.state, told: news.told } };
}

export const publisher: Publisher = { draft: draftOf, finish, branchesNamed, removalOf, withoutFacts, withKinds };
