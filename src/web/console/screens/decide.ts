import { type HeldSummary, heldSummaryOf } from '../../../app/held-queue.js';
import { get } from '../../../app/record-details.js';
import { heldGroups, questions } from '../../../app/review.js';
import type { HomeStatus } from '../../../app/status.js';
import type { RecordQuestion } from '../../../listings/questions.js';
import { HOLD_CAUSES } from '../../../listings/review.js';
import { QUESTION_KINDS, type QuestionKind, type Verdict } from '../../../model/edits.js';
import type { Listing } from '../../../model/listing.js';
import { FIELDS, factText } from '../../../model/listing-fields.js';
import type { CrawlRecord } from '../../../model/record.js';
import { type Content, count, counted, type Html, html, link } from '../../../output/html.js';
import { QUESTION_WORDS } from '../../../output/question-words.js';
import { shown } from '../../../output/report/fields.js';
import { section } from '../../../output/report/shell.js';
import type { Action } from '../browser.js';
import { type Screen, type ScreenRequest, toDecide } from '../layout.js';
import { address, button, lines, linkButton, nameOf, personFields, sentence, shortUrl, tabs } from '../parts.js';
import { provenance } from './site.js';

type Queue = 'held' | QuestionKind;

const UP_NEXT = 8;

/** The most valuable first: a held group frees many sites, and a doubtful fact is most likely right. */
export const QUEUE_TITLES: Record<Queue, string> = {
  held: 'Held sites',
  identity: 'Another business',
  correction: 'Changed since corrected',
  contradiction: 'Contradictions',
  doubt: 'Doubtful facts',
};

export function queueSizes({ held, questions }: HomeStatus): Record<Queue, number> {
  return { held: held - questions.identity, ...questions };
}

/** One thing to decide. */
interface Card {
  title: string;
  lead: Content;
  body: Content;
  /** Each answer's label and its call. */
  answers: Record<Verdict, { label: string; action: Action }>;
}

/** A queue from the card that is shown on. `at` counts the cards that were skipped on the page that starts `after`. */
interface Cards {
  card: Card | undefined;
  upNext: [Content, Content][];
  skip: { at?: number; after?: string } | null;
}

function answersOf(answer: (verdict: Verdict) => Card['answers'][Verdict]): Card['answers'] {
  return { allow: answer('allow'), refuse: answer('refuse') };
}

function heldCard(
  { id, reason, platform, quote, context, size, sites }: HeldSummary,
  site: string | undefined,
  undone: string | undefined,
): Card {
  const some = counted(size, 'site');
  const about = `${shortUrl(sites[0]?.url ?? '')}${size > 1 ? ` and ${count(size - 1)} more` : ''}`;
  return {
    title: `${some} with ${HOLD_CAUSES[reason]}`,
    lead: `${platform ? `On ${platform}. ` : ''}Allow only if the site lets a crawler read it. Nothing is read until you decide.`,
    body: html`<blockquote class="clause" dir="auto"><span class="quiet">${context?.before}</span> <mark>${quote}</mark> <span class="quiet">${context?.after}</span></blockquote>
${lines([...sites.map(({ url, page }): [Content, Content] => [link(url), link(page, 'Read the page')]), size > sites.length && [`and ${count(size - sites.length)} more`]])}`,
    answers: answersOf((verdict) => ({
      label: `${sentence(verdict)} ${some}`,
      action: {
        method: 'POST',
        path: `/held/${encodeURIComponent(site ?? id)}/decision`,
        values: { verdict },
        done: verdict === 'allow' ? `Allowed ${about}, for the next run to read.` : `Refused ${about}.`,
        undo: {
          method: 'POST',
          path: `/held/${id}/undo`,
          values: { why: 'undone in the console' },
          done: undone,
          about,
        },
      },
    })),
  };
}

async function heldCards({ home, status, query: { site } }: ScreenRequest, at: number): Promise<Cards> {
  const [group, ...rest] = (await heldGroups(home, site)).slice(at, at + 1 + UP_NEXT);
  // A site's address also covers the rows below it. Where those are held for several causes, no one card may decide them all.
  const isAlone = at === 0 && !rest.length;
  const undone = status.sources ? 'It will be held again at the next poll.' : undefined;
  const whole = group && site && !isAlone ? (await heldGroups(home, group.id))[0] : group;
  return {
    card: whole && heldCard(await heldSummaryOf(home, whole), isAlone ? site : undefined, undone),
    upNext: rest.map(({ reason, sites }) => [sentence(HOLD_CAUSES[reason]), counted(sites.length, 'site')]),
    skip: rest.length ? { at: at + 1 } : null,
  };
}

function panel(label: string, content: Content): Html {
  return html`<div class="panel"><span class="small">${label}</span><div dir="auto">${content}</div></div>`;
}

function business(facts: Partial<Record<string, unknown>>): Content {
  return (['name', 'phones', 'address'] as const).map(
    (fact) => Boolean(facts[fact]) && html`<p>${factText(fact, facts[fact])}</p>`,
  );
}

async function questionCard(
  { home }: ScreenRequest,
  record: CrawlRecord,
  { kind, field, site, ours }: RecordQuestion,
): Promise<Card> {
  const words = QUESTION_WORDS[kind];
  const { key, url, finalUrl, id, listing } = record;
  const value = (fact: unknown): Content =>
    field && fact !== null && typeof fact !== 'string' ? shown(field, fact as never) : factText('name', fact);
  const panels = field
    ? [
        panel('The site says', [value(site), kind !== 'correction' && provenance(field, listing?.sources[field])]),
        words.ours && panel(`${sentence(words.ours)} says`, value(ours)),
      ]
    : [
        panel('The site shows', business({ ...(site as Listing) })),
        ours
          ? panel(sentence(words.ours), business({ ...ours }))
          : panel('Your row', business((await get(home, key)).known)),
      ];
  const path = `/records/${key}/decision`;
  const fact = field && FIELDS[field].label.toLowerCase();
  return {
    title: `${nameOf(record)}${fact ? `: ${fact}` : ''}`,
    lead: html`${sentence(words.title)} · ${link(finalUrl ?? url)} · <a href="/sites/${key}">row ${id}</a>`,
    body: html`<div class="compare">${panels}</div>`,
    answers: answersOf((verdict) => ({
      label: words.buttons[verdict],
      action: {
        method: 'POST',
        path,
        values: { verdict, field: field ?? 'identity' },
        done: `${nameOf(record)}: you chose “${words.buttons[verdict]}”.`,
        undo: {
          method: 'DELETE',
          path: `${path}?field=${field ?? 'identity'}`,
          about: `${nameOf(record)}${fact ? ` (${fact})` : ''}`,
        },
      },
    })),
  };
}

async function questionCards(request: ScreenRequest, kind: QuestionKind, at: number): Promise<Cards> {
  const { home, query } = request;
  const page = query.row
    ? { items: [await get(home, query.row)], next: null }
    : await questions(home, { kinds: [kind], after: query.after });
  const all = page.items.flatMap(({ record, questions }) =>
    questions
      .filter((one) => one.kind === kind && (!query.field || one.field === query.field))
      .map((question) => ({ record, question })),
  );
  const [first, ...rest] = all.slice(at, at + 1 + UP_NEXT);
  return {
    card: first && (await questionCard(request, first.record, first.question)),
    upNext: rest.map(({ record, question: { field } }) => [
      nameOf(record),
      field && html`<span class="quiet">${FIELDS[field].label}</span>`,
    ]),
    skip: rest.length ? { at: at + 1, after: query.after } : page.next ? { after: page.next } : null,
  };
}

export const decideScreen: Screen = async (request) => {
  const { status, query } = request;
  const sizes = queueSizes(status);
  const queues: Queue[] = status.sources ? ['held'] : ['held', ...QUESTION_KINDS];
  const waiting = queues.filter((one) => sizes[one] > 0);
  // Once a queue is empty, the next one follows.
  const kind = waiting.find((one) => one === query.kind) ?? waiting[0];
  if (!kind)
    return {
      title: 'To decide',
      body: section('card', 'All decided', 'No site is held, and no fact is in question.', null),
    };

  const at = Math.max(0, Math.floor(Number(query.at)) || 0);
  const cardsOf = (from: ScreenRequest, skipped: number): Promise<Cards> =>
    kind === 'held' ? heldCards(from, skipped) : questionCards(from, kind, skipped);
  const isAsked = (query.kind ?? kind) === kind;
  const asked = isAsked ? await cardsOf(request, at) : undefined;
  const { card, upNext, skip } = asked?.card ? asked : await cardsOf({ ...request, query: {} }, 0);
  const following = waiting[(waiting.indexOf(kind) + 1) % waiting.length];
  const form =
    card &&
    html`<form id="decision" class="stack">${card.body}<div class="row">${personFields('decided in the console')}</div><div class="row">
${button(card.answers.allow.label, card.answers.allow.action, { key: 'a' })}${button(card.answers.refuse.label, card.answers.refuse.action, { key: 'r' })}
${linkButton('Skip', address('/decide', skip ? { kind, ...skip } : { kind: following }), 's')}</div></form>`;
  return {
    title: 'To decide',
    lead: `${count(toDecide(status))} waiting, the most valuable first. One key decides and moves on, and U undoes it.`,
    body: [
      tabs(
        'Queues',
        waiting.map((one) => ({
          text: QUEUE_TITLES[one],
          href: `/decide?kind=${one}`,
          isCurrent: one === kind,
          size: sizes[one],
        })),
      ),
      html`<div class="split">${section('card', card?.title ?? 'Nothing here', card?.lead, form)}
${section('up-next', 'Up next', upNext.length ? QUEUE_TITLES[kind] : 'This is the last of its kind here.', lines(upNext))}</div>`,
    ],
  };
};
