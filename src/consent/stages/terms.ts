// Stage 5: the terms, from the home page's link or else from the usual paths.
import { unreadFinding } from '../../analyse/finding.js';
import { isRefusal, type Refusal } from '../../model/outcome.js';
import { isUnder, targetOf } from '../../model/url.js';
import { platformTermsPath } from '../../rules/platforms.js';
import { type Contact, homeOf, isFresh, type StepResult } from '../contact.js';
import { objectionsInForce } from '../further-terms.js';
import { objectionInTerms } from '../objections.js';
import type { HomeNotes, TermsSearch } from '../origin-state.js';
import { readTerms, type TermsResult } from '../terms-reader.js';

const USUAL_PATH = '/terms';
/** Tried only if robots.txt bars the usual ones, since one path at least must be found absent. */
const SPARE_PATHS = ['/legal', '/conditions'];
/** A page full of dead or circular links must not keep the search from ending. */
const MAX_LINKS_TRIED = 3;

export async function findTerms(contact: Contact): Promise<StepResult> {
  const { state, services } = contact;
  if (isFresh(contact, state.terms?.at, 'termsIntervalMs')) return {};
  const search = structuredClone(state.unfinished?.search) ?? newSearch(state.home as HomeNotes);
  const outcome = await carryOn(contact, search);
  if (!outcome)
    return { learnt: { state: { terms: { at: services.clock(), tried: search.tried, findings: search.findings } } } };
  if (outcome.reason !== 'terms-unread') return { outcome };
  // The requests ran out, and the next first contact carries on from here.
  const { at = 0, times = 0 } = state.unfinished ?? {};
  return { learnt: { state: { unfinished: { at, times, evidence: outcome.evidence, search } } }, outcome };
}

export async function checkTerms(contact: Contact): Promise<StepResult> {
  const further = objectionsInForce(contact).filter(({ under }) => isUnder(targetOf(contact.target), under));
  const findings = [...(contact.state.terms?.findings ?? []), ...further.map(({ finding }) => finding)];
  return { outcome: await objectionInTerms(contact, findings) };
}

function newSearch({ url, links, inline, remark, platform }: HomeNotes): TermsSearch {
  const paths = new Set([platformTermsPath(platform) ?? USUAL_PATH, USUAL_PATH, ...SPARE_PATHS]);
  return {
    links: [...links],
    guesses: inline ? [] : [...paths].map((path) => new URL(path, url).href),
    tried: [],
    findings: [inline ?? [], remark ?? []].flat(),
    answered: inline !== null,
  };
}

/** Works through the links and then the guesses, keeping `search` fit to carry on from if the requests run out. */
async function carryOn(contact: Contact, search: TermsSearch): Promise<Refusal | null> {
  const isSettled = (): boolean => search.findings.some(({ verdict }) => verdict === 'forbids');
  while (!isSettled()) {
    const [link] = search.links;
    const url = link?.url ?? search.guesses[0];
    if (!url) break;
    const isSpare = !link && SPARE_PATHS.includes(new URL(url).pathname);
    if (isSpare && search.answered) break;
    const result = search.tried.includes(url) ? null : await readTerms(contact, url, link?.kind ?? 'guess');
    if (result && isRefusal(result)) {
      if (result.reason !== 'terms-unread') return result;
      // Guesses are made only while requests remain.
      if (!link && search.answered && result.evidence.url === url) break;
      if (link) search.links[0] = { ...link, url: result.evidence.url };
      else search.guesses[0] = result.evidence.url;
      return result;
    }
    (link ? search.links : search.guesses).shift();
    if (result) take(search, url, link?.kind ?? 'guess', result);
  }
  if (!search.answered && !isSettled())
    search.findings.push(unreadFinding(homeOf(contact).href, 'robots.txt bars every usual path to the terms'));
  return null;
}

/** Adds what one URL gave to the search. */
function take(search: TermsSearch, url: string, kind: 'terms' | 'notice' | 'guess', result: TermsResult): void {
  search.tried.push(url);
  if (search.tried.length >= MAX_LINKS_TRIED) search.links = [];
  if (result.kind === 'absent') {
    search.answered ||= kind === 'guess' || new URL(url).pathname === USUAL_PATH;
    return;
  }
  const { finding } = result;
  const onward =
    result.kind === 'read' ? result.onward.filter((link) => !search.tried.includes(link.url)).slice(0, 1) : [];
  const isTerms = kind === 'terms' || (kind === 'guess' && (result.kind === 'read' || result.isFrame === true));
  // A barred guess or legal notice is passed over, and a signpost needs no text of its own.
  if (finding.verdict !== 'unread' || (isTerms && !onward.length)) search.findings.push(finding);
  if (isTerms) {
    search.answered = true;
    search.guesses = [];
  }
  if (isTerms || onward.length) search.links = search.tried.length <= MAX_LINKS_TRIED ? onward : [];
}
