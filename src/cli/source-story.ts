import type { OpenHome } from '../app/home.js';
import { cite, trailOf, when } from '../app/trail.js';
import type { Refusal } from '../model/outcome.js';
import type { SourceStanding } from '../model/source.js';
import { causeOf, FOLLOWED_WORDS, SOURCE_TONES, summaryOfSource } from '../output/items/source-words.js';
import { reasonText } from '../output/outcome-text.js';
import { itemsIn } from '../store/watching/items.js';
import { section, trailLines } from './story.js';
import { count, paint, plain, STATUS_STYLE } from './terminal.js';

const MAX_CAUSES = 5;

/** One source's trail in plain words: its state, what became of its articles, the rules that applied, and each request. */
export async function sourceStoryOf(home: OpenHome, source: SourceStanding): Promise<string[]> {
  return [
    ...stateLines(source),
    ...section('Items', await itemLines(home, source)),
    ...trailLines(await trailOf(home, source.url, source.feedUrl, null)),
  ];
}

function meaningOf({ status, reason, evidence }: Refusal): string {
  return reason === 'no-facts' ? 'it gives no entries' : plain(reasonText(status, reason, evidence));
}

function stateLines(source: SourceStanding): string[] {
  const { url, feedUrl, failures, answeredAt } = source;
  const { state, cause, advice, followedAs, nextTryAt } = summaryOfSource(source);
  const refusal = state === 'removed' ? null : source.refusal;
  const details = [
    refusal ? plain(cite('What decided', refusal.evidence)) : cause && plain(cause),
    failures > 1 && `It has failed ${failures} times in a row.`,
    followedAs && `${FOLLOWED_WORDS[followedAs]}.`,
    feedUrl && feedUrl !== url && plain(`Its entries come from ${feedUrl}`),
    answeredAt !== null && `It last answered on ${when(answeredAt)}.`,
    nextTryAt && `It ${state === 'overdue' ? 'fell due' : 'falls due again'} on ${when(Date.parse(nextTryAt))}.`,
    advice,
  ];
  return [
    `${plain(url)} is ${paint(STATUS_STYLE[SOURCE_TONES[state]], state)}${refusal ? `: ${meaningOf(refusal)}` : ''}.`,
    ...details.flatMap((line) => (line ? `  ${line}` : [])),
  ];
}

async function itemLines({ store }: OpenHome, { url }: SourceStanding): Promise<string[]> {
  const totals = { all: 0, read: 0, waiting: 0, noAi: 0, unlisted: 0 };
  const causes = new Map<string, number>();
  for await (const page of itemsIn(store.database, store.group).ofSource(url))
    for (const { readAt, todo, limits, refusal } of page) {
      totals.all++;
      totals.read += Number(readAt !== null);
      totals.waiting += Number(todo !== null);
      totals.noAi += Number(limits.noAi);
      totals.unlisted += Number(limits.unlistedAt === 0);
      const cause = refusal && `${refusal.status}, ${causeOf(refusal)}`;
      if (cause) causes.set(cause, (causes.get(cause) ?? 0) + 1);
    }
  const { all, read, waiting, noAi, unlisted } = totals;
  if (!all) return [];
  const commonest = [...causes].sort(([, a], [, b]) => b - a).slice(0, MAX_CAUSES);
  return [
    `${count(all, 'item')}: ${read} read, ${waiting} waiting, ${noAi} refused to AI tools, ${unlisted} not to be listed.`,
    ...commonest.map(([cause, times]) => plain(`No text from ${count(times, 'article')}: ${cause}`)),
  ];
}
