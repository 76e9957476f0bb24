import type { RecordToReview } from '../app/review.js';
import { businessText } from '../listings/identity.js';
import type { RecordQuestion } from '../listings/questions.js';
import { type HeldGroup, HOLD_CAUSES } from '../listings/review.js';
import type { Listing } from '../model/listing.js';
import { factText } from '../model/listing-fields.js';
import type { CrawlRecord } from '../model/record.js';
import { QUESTION_WORDS } from '../output/question-words.js';
import { count, paint, plain } from './terminal.js';

export function groupLines({ id, reason, platform, quote, sites }: HeldGroup, most: number): string[] {
  const context = sites[0]?.question.context;
  const beside = (sentence = ''): string[] => (sentence ? [`  ${paint('gray', plain(sentence))}`] : []);
  return [
    `${paint('bold', id)}  ${count(sites.length, 'site')} with ${HOLD_CAUSES[reason]}${platform ? `, on ${platform}` : ''}`,
    ...beside(context?.before),
    `  “${plain(quote)}”`,
    ...beside(context?.after),
    ...sites.slice(0, most).map(({ url, evidence }) => `  ${plain(url)}  ${paint('gray', plain(evidence.url))}`),
    ...(sites.length > most ? [`  and ${sites.length - most} more`] : []),
  ];
}

export function questionLines(
  { key, id, url, columns }: CrawlRecord,
  { kind, field, site, ours }: RecordQuestion,
): string[] {
  const words = QUESTION_WORDS[kind];
  const text = (value: unknown): string => (field ? factText(field, value) : businessText(value as Listing));
  const against =
    field === null && ours === null
      ? `your row: ${Object.values(columns).join(', ')}`
      : words.ours && `${words.ours}: ${text(ours)}`;
  return [
    `${paint('bold', field ? `${key} ${field}` : key)}  ${plain(`${words.title}: row ${id}, ${url}`)}`,
    ...[`the site: ${text(site)}`, against, `--allow ${words.allow}; --refuse ${words.refuse}`].flatMap((line) =>
      line ? `  ${plain(line)}` : [],
    ),
  ];
}

export function recordLines({ record, questions }: RecordToReview): string[] {
  return questions.flatMap((question) => [...questionLines(record, question), '']);
}
