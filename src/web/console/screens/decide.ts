import { recordOfRow, rowNamed } from '../../../app/find-rows.js';
import { type HeldSummary, heldSummaryOf } from '../../../app/held-queue.js';
import type { OpenHome } from '../../../app/home.js';
import { counts, requireList, searchRows } from '../../../app/records.js';
import { canRefuse, heldGroups, heldGroupsIn } from '../../../app/review.js';
import { readingOf } from '../../../listings/draft.js';
import { questionsOn, type RecordQuestion } from '../../../listings/questions.js';
import { HOLD_CAUSES } from '../../../listings/review.js';
import { QUESTION_KINDS, type QuestionKind, type Verdict } from '../../../model/edits.js';
import type { Listing } from '../../../model/listing.js';
import { FIELDS, type Field, factText } from '../../../model/listing-fields.js';
import type { Published, StoredRow } from '../../../model/store/records.js';
import { type Content, count, counted, type Html, html, link } from '../../../output/html.js';
import { QUESTION_WORDS } from '../../../output/question-words.js';
import { shown } from '../../../output/report/fields.js';
import { section } from '../../../output/report/shell.js';
import type { Action } from '../browser.js';
import type { Screen, ScreenRequest } from '../layout.js';
import { address, button, field, lines, linkButton, nameOf, personFields, sentence, shortUrl, tabs } from '../parts.js';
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

/** How many records wait in each queue: in the list that the query names, or else in the whole home. */
export async function queueSizes({ home, status, query: { list } }: ScreenRequest): Promise<Record<Queue, number>> {
  const inList = list === undefined ? null : await counts(home, { list });
  const { held, questions } = inList ? { held: inList.statuses.held, questions: inList.questions } : status;
  return { held: held - questions.identity, ...questions };
}

type Choice = { label: string; action: Action };

/** One thing to decide. */
interface Card {
  title: string;
  lead: Content;
  body: Content;
  answers: { allow: Choice; refuse?: Choice };
  /** A form that takes the place of `refuse`. */
  instead?: Html;
}

/** A queue from the card that is shown on. `at` counts the cards that were skipped on the page that starts `after`. */
interface Cards {
  card: Card | undefined;
  upNext: [Content, Content][];
  skip: { at?: number; after?: string } | null;
}

function answersOf(answer: (verdict: Verdict) => Choice): Record<Verdict, Choice> {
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

async function heldCards({ home, status, query: { site, list } }: ScreenRequest, at: number): Promise<Cards> {
  const groups = await (list && !site ? heldGroupsIn(home, list) : heldGroups(home, site));
  const [group, ...rest] = groups.slice(at, at + 1 + UP_NEXT);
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

/** Stands in for a refusal that could only fail. */
function typeItIn({ kind, ours }: RecordQuestion, fact: Field, key: string, about: string): Html {
  const path = `/records/${key}/corrections`;
  const correct: Action = {
    method: 'POST',
    path,
    values: { field: fact },
    alsoForm: 'decision',
    done: `Corrected ${about}.`,
    undo: { method: 'DELETE', path: `${path}/${fact}`, about },
  };
  const label = kind === 'doubt' ? 'Or type the right one' : 'Yours cannot be read. To use it, retype it';
  const attributes = html`required aria-keyshortcuts="r" value="${typeof ours === 'string' && ours}"`;
  return html`<form class="row typed">${field(`${label}, like this: ${FIELDS[fact].example}`, 'value', attributes)}${button('Correct it', correct)}</form>`;
}

function questionCard(home: OpenHome, subject: Published & { row: StoredRow }, question: RecordQuestion): Card {
  const { record, row } = subject;
  const { kind, field, site, ours } = question;
  const words = QUESTION_WORDS[kind];
  const { key, url, finalUrl, id } = record;
  const value = (fact: unknown): Content =>
    field && fact !== null && typeof fact !== 'string' ? shown(field, fact as never) : factText('name', fact);
  const panels = field
    ? [
        panel('The site says', [value(site), provenance(field, readingOf(subject)?.listing.sources[field])]),
        words.ours && panel(`${sentence(words.ours)} says`, value(ours)),
      ]
    : [
        panel('The site shows', business({ ...(site as Listing) })),
        ours ? panel(sentence(words.ours), business({ ...ours })) : panel('Your row', business({ ...row.known })),
      ];
  const corrections = field ? 0 : Object.keys(row.edits.corrections ?? {}).length;
  const path = `/records/${key}/decision`;
  const [name, fact] = [nameOf(record, row.known), field && FIELDS[field].label.toLowerCase()];
  const about = fact ? `${name} (${fact})` : name;
  const { allow, refuse } = answersOf((verdict) => ({
    label: words.buttons[verdict],
    action: {
      method: 'POST',
      path,
      values: { verdict, field: field ?? 'identity' },
      done: `${name}: you chose “${words.buttons[verdict]}”.`,
      undo: { method: 'DELETE', path: `${path}?field=${field ?? 'identity'}`, about },
    },
  }));
  return {
    title: fact ? `${name}: ${fact}` : name,
    lead: html`${sentence(words.title)} · ${link(finalUrl ?? url)} · <a href="/sites/${key}">row ${id}</a>`,
    body: html`<div class="compare">${panels}</div>${corrections > 0 && html`<p>Accepting sets aside the last business's ${counted(corrections, 'correction')}.</p>`}`,
    ...(!field || canRefuse(home, subject, question)
      ? { answers: { allow, refuse } }
      : { answers: { allow }, instead: typeItIn(question, field, key, about) }),
  };
}

async function questionCards({ home, query }: ScreenRequest, kind: QuestionKind, at: number): Promise<Cards> {
  const { row, list, after } = query;
  const page = row
    ? { items: [await recordOfRow(home, await rowNamed(home, row))], next: null }
    : await searchRows(home, { questions: [kind], list, after });
  const all = page.items.flatMap((subject) =>
    questionsOn({ ...subject, ...subject.row })
      .filter((one) => one.kind === kind && (!query.field || one.field === query.field))
      .map((question) => ({ subject, question })),
  );
  const [first, ...rest] = all.slice(at, at + 1 + UP_NEXT);
  return {
    card: first && questionCard(home, first.subject, first.question),
    upNext: rest.map(({ subject: { record, row }, question: { field } }) => [
      nameOf(record, row.known),
      field && html`<span class="quiet">${FIELDS[field].label}</span>`,
    ]),
    skip: rest.length ? { at: at + 1, after } : page.next ? { after: page.next } : null,
  };
}

export const decideScreen: Screen = async (request) => {
  const { home, status, query } = request;
  const { list } = query;
  await requireList(home, list);
  const sizes = await queueSizes(request);
  const scope = list !== undefined && html` in ${list} (<a href="/decide">see every list</a>)`;
  const queues: Queue[] = status.sources ? ['held'] : ['held', ...QUESTION_KINDS];
  const waiting = queues.filter((one) => sizes[one] > 0);
  // Once a queue is empty, the next one follows.
  const kind = waiting.find((one) => one === query.kind) ?? waiting[0];
  if (!kind)
    return {
      title: 'To decide',
      body: section('card', 'All decided', ['No site is held, and no fact is in question', scope, '.'], null),
    };

  const at = Math.max(0, Math.floor(Number(query.at)) || 0);
  const cardsOf = (from: ScreenRequest, skipped: number): Promise<Cards> =>
    kind === 'held' ? heldCards(from, skipped) : questionCards(from, kind, skipped);
  const isAsked = (query.kind ?? kind) === kind;
  const asked = isAsked ? await cardsOf(request, at) : undefined;
  const { card, upNext, skip } = asked?.card ? asked : await cardsOf({ ...request, query: { list } }, 0);
  const following = waiting[(waiting.indexOf(kind) + 1) % waiting.length];
  const isOnlyCard = !skip && at === 0 && waiting.length === 1 && !query.after && !query.row && !query.site;
  const form =
    card &&
    html`<form id="decision" class="stack">${card.body}<div class="row">${personFields('decided in the console')}</div><div class="row">
${button(card.answers.allow.label, card.answers.allow.action, { key: 'a' })}${card.answers.refuse && button(card.answers.refuse.label, card.answers.refuse.action, { key: 'r' })}
${!isOnlyCard && linkButton('Skip', address('/decide', { list, ...(skip ? { kind, ...skip } : { kind: following }) }), 's')}</div></form>${card.instead}`;
  return {
    title: 'To decide',
    lead: html`${count(waiting.reduce((sum, one) => sum + sizes[one], 0))} waiting${scope}, the most valuable first. One key decides and moves on, and U undoes it.`,
    body: [
      tabs(
        'Queues',
        waiting.map((one) => ({
          text: QUEUE_TITLES[one],
          href: address('/decide', { kind: one, list }),
          isCurrent: one === kind,
          size: sizes[one],
        })),
      ),
      html`<div class="split">${section('card', card?.title ?? 'Nothing here', card?.lead, form)}
${section('up-next', 'Up next', upNext.length ? QUEUE_TITLES[kind] : 'This is the last of its kind here.', lines(upNext))}</div>`,
    ],
  };
};
