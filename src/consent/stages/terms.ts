import { isRefusal, type Refusal } from '../../model/outcome.js';
import { isUnder, targetOf } from '../../model/url.js';
import { platformTermsPath } from '../../rules/platforms.js';
import type { Contact, Step } from '../contact.js';
import type { HomeNotes, TermsSearch } from '../origin-state.js';
import { readTerms, type TermsResult, unreadFinding } from '../terms-reader.js';

const USUAL_PATH = '/terms';
/** Tried only if robots.txt bars the usual ones, since one path at least must be found absent. */
const SPARE_PATHS = ['/legal', '/conditions'];
/** A page full of dead or circular links must not keep the search from ending. */
const MAX_LINKS_TRIED = 3;

/** Stage 5: the terms, from the home page's link or else from the usual paths. */
export async function terms(contact: Contact): Promise<Step> {
  const { state, target } = contact;
  if (!state.terms || !contact.isFresh(state.terms.at, 'termsIntervalMs')) {
    const search = state.unfinished?.search ?? newSearch(state.home as HomeNotes);
    contact.search = search;
    const refused = await carryOn(contact, search);
    if (refused) return refused;
    state.terms = { at: contact.options.clock(), tried: search.tried, findings: search.findings };
  }
  const objections = (state.objections ?? []).filter(
    ({ at, under }) => contact.isFresh(at, 'termsIntervalMs') && isUnder(targetOf(target), under),
  );
  return (
    (await contact.objectionInTerms([...state.terms.findings, ...objections.map(({ finding }) => finding)])) ?? 'go'
  );
}

function newSearch({ url, links, inline, platform }: HomeNotes): TermsSearch {
  const paths = new Set([platformTermsPath(platform) ?? USUAL_PATH, USUAL_PATH, ...SPARE_PATHS]);
  return {
    links: [...links],
    guesses: inline ? [] : [...paths].map((path) => new URL(path, url).href),
    tried: [],
    findings: inline ? [inline] : [],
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
    const result = search.tried.includes(url) ? null : await read(contact, url, link?.kind ?? 'guess');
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
    search.findings.push(unreadFinding(contact.home.href, 'robots.txt bars every usual path to the terms'));
  return null;
}

function read(contact: Contact, url: string, kind: 'terms' | 'notice' | 'guess'): Promise<TermsResult | Refusal> {
  const purpose = kind === 'guess' ? 'guessed-terms' : 'terms';
  return readTerms(contact, url, { kind, signal: contact.knock.signal, get: (next) => contact.get(next, purpose) });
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
  const isTerms = kind === 'terms' || (kind === 'guess' && result.kind === 'read');
  // A barred guess or legal notice is passed over, and a signpost needs no text of its own.
  if (finding.verdict !== 'unread' || (isTerms && !onward.length)) search.findings.push(finding);
  if (isTerms) {
    search.answered = true;
    search.guesses = [];
  }
  if (isTerms || onward.length) search.links = search.tried.length <= MAX_LINKS_TRIED ? onward : [];
}
