import type { LoggedRequest } from '../model/store/log.js';
import type { Purpose } from '../model/store/turns.js';

const PURPOSES: Record<Purpose, string> = {
  robots: 'robots.txt',
  'access-file': 'access file',
  home: 'home page, for its signals',
  terms: 'terms',
  'guessed-terms': 'usual path to the terms',
  page: 'page',
  survey: 'survey',
  booking: 'booking link',
  browser: "for the page's scripts",
  feed: 'feed',
  article: 'article',
  proof: 'proof of ownership',
};

/** Why a request was made, and what went wrong with it. */
export function remarkOn({ purpose, note, endedAt }: LoggedRequest): string {
  const remark = note ?? (endedAt === null ? 'no reply was recorded' : null);
  return remark ? `${PURPOSES[purpose]}: ${remark}` : PURPOSES[purpose];
}
