// What waits for a person: groups of held sites, and questions about single records. Every decision can be undone.
import { answered, questionsOn, type RecordQuestion, undone } from '../listings/questions.js';
import { groupsOf, type HeldGroup, isMeantBy, narrowedTo } from '../listings/review.js';
import { fieldNamed, readFact } from '../listings/typed-facts.js';
import { QUESTION_KINDS, type QuestionKind, type Verdict } from '../model/edits.js';
import { KnockfirstError } from '../model/errors.js';
import type { CrawlRecord } from '../model/record.js';
import type { DecisionsOnSite, HeldSites } from '../model/store/decisions.js';
import type { Person } from '../model/store/owners.js';
import type { Published, StoredRow } from '../model/store/records.js';
import { domainOf, parseSiteUrl, siteHostOf } from '../model/url.js';
import { heldSitesIn } from '../store/consent/held-sites.js';
import { trailIn } from '../store/consent/trail.js';
import { heldSourcesIn } from '../store/watching/held-sources.js';
import { attributed } from './attributed.js';
import { type InList, recordOfRow, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';
import { type Page, type Paging, records, searchRows } from './records.js';

function heldIn({ settings, store }: OpenHome): HeldSites {
  return (settings.profile === 'listings' ? heldSitesIn : heldSourcesIn)(store.database);
}

function checked(verdict: Verdict): Verdict {
  if (verdict !== 'allow' && verdict !== 'refuse')
    throw new KnockfirstError('usage', 'a decision is "allow" or "refuse".');
  return verdict;
}

/** The held sites or sources by cause, platform and clause, the largest group first; or only the group with this id, or this site. */
export async function heldGroups(home: OpenHome, which?: string): Promise<HeldGroup[]> {
  const all = await groupsOf(heldIn(home).all());
  return which === undefined ? all : narrowedTo(all, which);
}

/** The groups that hold a row of this list. Each is whole, since a decision on it binds every list. */
export async function heldGroupsIn(home: OpenHome, list: string): Promise<HeldGroup[]> {
  const urls = new Set<string>();
  for await (const { url } of records(home, { list, statuses: ['held'] })) urls.add(url);
  return (await heldGroups(home)).filter(({ sites }) => sites.some(({ url }) => urls.has(url)));
}

/** Decides a group (its id, or as `heldGroups` gave it) or a held site. Gives the number of sites. An allowed site is read by the next run. */
export async function decideHeld(
  home: OpenHome,
  which: string | HeldGroup,
  verdict: Verdict,
  person: Person,
): Promise<number> {
  const answer = { ...attributed(home, person), verdict: checked(verdict) };
  const groups = typeof which === 'string' ? await heldGroups(home, which) : [which];
  if (!groups.length)
    throw new KnockfirstError(
      'not-found',
      `no held site or group is called ${which}. Only a held site can be decided, never one that has stopped us.`,
      { advice: 'see-review' },
    );
  let decided = 0;
  for (const { id, sites } of groups)
    decided += await heldIn(home).decide(
      sites,
      { ...answer, group: id },
      answer.at + home.settings.policy.termsIntervalMs,
    );
  return decided;
}

/** Takes back the latest decision on a group, or those on a site, which is then held again. Gives the number of sites. */
export async function undoHeld(home: OpenHome, which: string, person: Person): Promise<number> {
  const { who, at } = attributed(home, person);
  const typed = parseSiteUrl(which);
  const sites = await home.store.decisions.undo(typed ? await decisionsOnSite(home, typed) : { group: which }, who, at);
  if (!sites) throw new KnockfirstError('not-found', `there is no decision on ${which} to undo.`);
  return sites;
}

async function decisionsOnSite({ store }: OpenHome, typed: URL): Promise<DecisionsOnSite> {
  const sites = await trailIn(store.database).sitesOf(domainOf(typed.hostname));
  const urls = sites
    .map(({ url, finalUrl }) => [url, finalUrl ?? url])
    .filter((pair) => pair.some((url) => isMeantBy(typed, url)));
  const hosts = new Set([typed.host, ...urls.flat().map((url) => new URL(url).host)].map(siteHostOf));
  const origins = [...hosts].flatMap((host) =>
    ['http://', 'https://', 'http://www.', 'https://www.'].map((start) => start + host),
  );
  const held = new Set(urls.flat());
  return { origins, isMeant: (url) => held.has(url) || isMeantBy(typed, url) };
}

/** The open questions about one record. */
export interface RecordToReview {
  record: CrawlRecord;
  questions: RecordQuestion[];
}

/** One page of the records that have a question of these kinds; by default, of any. */
export async function questions(
  home: OpenHome,
  { kinds = [...QUESTION_KINDS], ...search }: Paging & InList & { kinds?: QuestionKind[] } = {},
): Promise<Page<RecordToReview>> {
  const page = await searchRows(home, { ...search, questions: kinds });
  const items = page.items.map(({ row, ...published }) => ({
    record: published.record,
    questions: questionsOn({ ...published, ...row }).filter(({ kind }) => kinds.includes(kind)),
  }));
  return { ...page, items };
}

/** Which of a row's questions is meant: the one about this fact, or `identity`. Deciding takes `identity` by default. */
export interface AboutField extends InList {
  field?: string;
}

const fieldOf = (field: string): RecordQuestion['field'] => (field === 'identity' ? null : fieldNamed(field));

/**
 * Answers a question about a row, and gives its new record. `allow` takes the site's word. `refuse` marks the URL as
 * wrong (`identity`), keeps the correction, corrects the fact to the row's own (`contradiction`) or blanks it (`doubt`).
 */
export async function decide(
  home: OpenHome,
  name: string,
  verdict: Verdict,
  options: Person & AboutField,
): Promise<CrawlRecord> {
  const by = attributed(home, options);
  const field = fieldOf(options.field ?? 'identity');
  const found = await rowNamed(home, name, options);
  await home.store.rows.edit(found.key, (row, published) => {
    const subject = { ...published, ...row };
    const open = questionsOn(subject);
    const question = open.find((one) => one.field === field);
    if (!question && open.length && options.field === undefined)
      throw new KnockfirstError(
        'ambiguous',
        `row ${row.id} is not held, but has a question about ${open.map((one) => one.field).join(' and ')}. To answer it, name the fact too.`,
      );
    if (!question)
      throw new KnockfirstError('not-found', `row ${row.id} has no such open question.`, { advice: 'see-review' });
    return answered(subject, question, checked(verdict), by, (fact, text) =>
      readFact(fact, text, row, published.record, by.at),
    );
  });
  return (await recordOfRow(home, found)).record;
}

/** Whether `refuse` can answer a question. A name cannot be blanked, nor a fact corrected to text that cannot be read. */
export function canRefuse(
  { clock }: OpenHome,
  { row, record }: Published & { row: StoredRow },
  { kind, field, ours }: RecordQuestion,
): boolean {
  if (!field || kind === 'correction') return true;
  try {
    readFact(field, kind === 'doubt' ? null : String(ours), row, record, clock());
    return true;
  } catch (error) {
    if (error instanceof KnockfirstError) return false;
    throw error;
  }
}

/** Takes back an answer about a row: by default the latest. Its question is then open again. */
export async function undoDecision(home: OpenHome, name: string, options: AboutField = {}): Promise<CrawlRecord> {
  const field = options.field === undefined ? undefined : fieldOf(options.field);
  const found = await rowNamed(home, name, options);
  await home.store.rows.edit(found.key, (row) => undone(row, field));
  return (await recordOfRow(home, found)).record;
}
