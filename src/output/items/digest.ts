import type { ItemRecord } from '../../model/item.js';
import { SOURCE_STATUSES, type SourceStanding, statusOfSource } from '../../model/source.js';
import { isoOf } from '../../model/time.js';
import { type Content, count, counted, day, type Html, html, link } from '../html.js';
import { pageOf, section } from '../report/shell.js';
import { ITEMS_STYLE } from '../report/style.js';
import { changeTextOf, linkTextOf } from './records.js';
import { FOLLOWED_WORDS, SOURCE_TONES, type SourceSummary, summariesOf } from './source-words.js';

const MAX_ITEMS_A_SUBJECT = 500;

const STYLE = `body { max-width: 60rem; }${ITEMS_STYLE}`;

export interface Digest {
  botName: string;
  nowMs: number;
  /** The earliest time at which a shown item was first seen; 0 for all. */
  sinceMs: number;
  subjects: string[];
  /** The latest first. */
  items: AsyncIterable<ItemRecord>;
  sources: SourceStanding[];
}

interface Group {
  id: string;
  title: string;
  total: number;
  shown: ItemRecord[];
}

/** One page of items by subject, each linking back under its publisher's name, and then the state of every source. */
export async function* formatDigest({
  botName,
  nowMs,
  sinceMs,
  subjects,
  items,
  sources,
}: Digest): AsyncGenerator<string> {
  const groupOf = (id: string, title: string): Group => ({ id, title, total: 0, shown: [] });
  const named = new Map(subjects.map((name, at) => [name, groupOf(`subject-${at + 1}`, name)]));
  const rest = groupOf('items', subjects.length ? 'Under no subject' : 'Items');
  let total = 0;
  for await (const item of items) {
    total++;
    for (const group of item.subjects.length ? item.subjects.flatMap((name) => named.get(name) ?? []) : [rest])
      if (++group.total <= MAX_ITEMS_A_SUBJECT) group.shown.push(item);
  }
  const groups = [...named.values(), rest].filter((group) => group.total || (group === rest && !total));
  const broken = sources.filter((source) => statusOfSource(source) === 'broken').length;
  const span = sinceMs > 0 && html` found since ${day(isoOf(sinceMs))}`;
  const options = {
    title: `${botName} digest`,
    subtitle: html`${counted(total, 'item')}${span}, from ${counted(sources.length, 'source')}${broken > 0 && ` (${count(broken)} broken)`}. Made on ${day(isoOf(nowMs))}.`,
    sections: { ...Object.fromEntries(groups.map(({ id, title }) => [id, title])), sources: 'Sources' },
    style: STYLE,
  };
  yield* pageOf(options, [...groups.map(groupSection), sourcesSection(summariesOf(sources))]);
}

function groupSection({ id, title, total, shown }: Group): Html {
  const lead =
    total > shown.length
      ? `The latest ${count(shown.length)} of ${count(total)}; "export" writes them all.`
      : counted(total, 'item');
  return section(
    id,
    title,
    lead,
    total > 0 && html`<ul class="items">${shown.map((item) => html`<li>${itemContent(item)}</li>\n`)}</ul>`,
  );
}

export function itemContent(item: ItemRecord): Html {
  const { id, url, publisher, headline, summary, snippet, quotes, publishedOn, aiUse, verdict, note } = item;
  const excerpts = [snippet ?? [], quotes]
    .flat()
    .map((text) => html`<blockquote cite="${url}" dir="auto">${text}</blockquote>`);
  const change = changeTextOf(item);
  const byModel = [item.headlineBy === 'model' && 'headline', item.summaryBy === 'model' && 'summary'].filter(Boolean);
  const remarks: Content[] = [
    publishedOn ? day(publishedOn) : 'No date',
    byModel.length > 0 &&
      ` · ${byModel.join(' and ').replace(/^./, (first) => first.toUpperCase())} written by a model`,
    aiUse === 'withheld' && ' · Not for AI tools',
    html` · <code>${id}</code>`,
  ];
  return html`${headline && html`<h3 dir="auto">${headline}</h3>`}
<p><bdi><b>${publisher}</b></bdi>: <bdi>${link(url, linkTextOf(item))}</bdi>${verdict === 'kept' && html` <span class="badge listed">kept</span>`}</p>
${change && html`<p><i>${change}.</i></p>`}${summary && html`<p dir="auto">${summary}</p>`}
${excerpts.length > 0 && html`<figure>${excerpts}<figcaption class="small">In the words of <bdi>${publisher}</bdi></figcaption></figure>`}
${note && html`<p dir="auto"><i>Note:</i> ${note}</p>`}<p class="small">${remarks}</p>`;
}

/** `controlsOf` gives what the console adds to a source. */
export function sourcesSection(sources: SourceSummary[], controlsOf?: (source: SourceSummary) => Content): Html {
  const lead = SOURCE_STATUSES.flatMap((status) => {
    const { length } = sources.filter(({ state }) => state === status);
    return length ? `${count(length)} ${status}` : [];
  }).join(', ');
  const entries = sources.map((source) => sourceEntry(source, controlsOf?.(source)));
  const list = entries.length > 0 && html`<ul class="entries">${entries}</ul>`;
  return section('sources', 'Sources', lead || 'No source has been given to "watch" yet.', list);
}

function sourceEntry(source: SourceSummary, controls: Content): Html {
  const { url, name, state, cause, advice, followedAs, feedUrl, answeredAt, nextTryAt } = source;
  const minute = (time: string): Html =>
    html`<time datetime="${time}">${time.slice(0, 16).replace('T', ' ')} UTC</time>`;
  const elsewhere = feedUrl !== null && feedUrl !== url && html`, at ${link(feedUrl)}`;
  return html`<li><div><span class="badge ${SOURCE_TONES[state]}">${state}</span></div>
<div><p>${name && html`<bdi><b>${name}</b></bdi> `}${link(url)}</p>${followedAs && html`<p class="small">${FOLLOWED_WORDS[followedAs]}${elsewhere}</p>`}
${cause && html`<p dir="auto">${cause}</p>`}${advice && html`<p class="quiet">${advice}</p>`}${controls}</div>
<div><p class="small">${answeredAt ? html`Last answer ${minute(answeredAt)}` : 'No answer yet'}</p>
${nextTryAt && html`<p class="small">${state === 'overdue' ? 'Due since' : 'Next try'} ${minute(nextTryAt)}</p>`}</div></li>\n`;
}
