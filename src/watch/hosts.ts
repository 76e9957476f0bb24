import type { ArticleTerms } from '../analyse/sources/article-page.js';
import type { Need } from '../consent/contact.js';
import type { FirstContact } from '../consent/first-contact.js';
import type { Permit } from '../consent/permit.js';
import type { Item, Limits } from '../model/item.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { partiesOf, type SourceParties } from '../model/parties.js';
import { siteHostOf, targetOf } from '../model/url.js';
import { providerOf } from '../rules/providers.js';
import { BARE, limitsOn, NO_LIMITS, tightest, UNLISTED } from './limits.js';

/** What an item's own host says about it. */
export interface HostAnswer {
  limits: Limits;
  /** Set where the host gave no permission, or no answer. */
  refusal: Refusal | null;
}

/** A URL at the origin where its site turned out to be. */
export function under(permit: Permit<Need>, url: URL): URL {
  return new URL(permit.url.origin + targetOf(url));
}

/** A source's sites apart from the host of its feed, which every poll asks. */
export function otherPartiesOf(source: SourceParties): URL[] {
  const feedHost = siteHostOf(new URL(source.feedUrl ?? source.url).hostname);
  return partiesOf(source)
    .map((party) => new URL(party))
    .filter(({ hostname }) => siteHostOf(hostname) !== feedHost);
}

/** Feeds name homes that have lapsed, or that were never public. Nobody is there to refuse. */
export function isNobodyThere({ status, reason }: Refusal): boolean {
  return status === 'failed' && (reason === 'dns' || reason === 'address' || reason === 'parked');
}

/** Whether everyone with a say about an item's use by AI has been heard. An article that is gone has no more to say. */
export function isHeardOf(
  { toRead, refusal }: Pick<Item, 'toRead' | 'refusal'>,
  host: Pick<HostAnswer, 'refusal'>,
): boolean {
  return !host.refusal && !toRead && (!refusal || refusal.reason === 'no-facts');
}

/** What a refusal to let us read means for the text that we have, or that the feed gave. */
export function limitsAfter({ status, reason }: Refusal): Limits {
  if (status !== 'stopped') return NO_LIMITS;
  if (reason === 'opt-out') return UNLISTED;
  if (reason === 'signal') return BARE;
  return reason === 'terms' ? { ...NO_LIMITS, noAi: true, noCopy: true } : NO_LIMITS;
}

/** Another site's feed cannot give permission to show the words of a host that has said no to us. */
export function unquotedBy(refusal: Refusal | null, isOwn: boolean): Partial<Limits> {
  return !isOwn && refusal?.status === 'stopped' ? { maxSnippet: 0 } : {};
}

/** The origins that one turn of work on a source meets. Each is knocked at once, however many items lead there. */
export class Hosts {
  private readonly answers = new Map<string, Permit<Need> | Refusal>();

  constructor(
    private readonly firstContact: FirstContact,
    readonly signal: AbortSignal,
  ) {}

  async ask<N extends Need>(need: N, url: URL): Promise<Permit<N> | Refusal> {
    const key = `${need} ${url.origin}`;
    // The key holds the need, so a permit under it is of that kind.
    const known = this.answers.get(key) as Permit<N> | Refusal | undefined;
    if (known) return known;
    const wanted = new URL(url.origin + targetOf(url));
    const answer = await this.firstContact.knock(wanted, {
      need,
      onService: providerOf(url) !== null,
      signal: this.signal,
    });
    if (!isRefusal(answer)) this.answers.set(key, answer).set(`${need} ${answer.url.origin}`, answer);
    // A stop or a hold may be about this path alone, and asking again sends no request.
    else if (answer.status === 'deferred' || answer.status === 'failed') this.answers.set(key, answer);
    return answer;
  }

  /** Judges the terms that a page holds or links to. Those that are not its site's bind that page alone. */
  async objectionInTerms(permit: Permit<'read'>, url: URL, page: ArticleTerms): Promise<Refusal | null> {
    const terms = permit.furtherTerms(this.signal);
    const pathOf = (link?: { url: string }): string => (link && page.siteWide.includes(link.url) ? '/' : targetOf(url));
    const objection =
      (await terms.objectionOn({ ...page, url: url.href }, pathOf)) ?? (await terms.objectionInNotices());
    // The origin has said something new, which the permits to read do not know.
    if (objection) for (const key of this.answers.keys()) if (key.startsWith('read ')) this.answers.delete(key);
    return objection;
  }

  /** What the source's other sites say, as one answer. It binds every item that comes through the source. */
  async hearParties(source: SourceParties): Promise<HostAnswer> {
    const answers: HostAnswer[] = [];
    for (const party of otherPartiesOf(source)) answers.push(await this.hear(party));
    return {
      limits: tightest(answers.map(({ limits }) => limits)),
      refusal: answers.find(({ refusal }) => refusal && !isNobodyThere(refusal))?.refusal ?? null,
    };
  }

  /** Asks for robots.txt and the access files of an item's host, which decide whoever listed it. */
  async hear(url: URL): Promise<HostAnswer> {
    const permit = await this.ask('poll', url);
    if (!isRefusal(permit)) {
      const there = under(permit, url);
      return { limits: limitsOn(permit, there), refusal: await permit.objectionTo(there) };
    }
    return {
      limits: permit.status === 'stopped' && permit.reason === 'signal' ? UNLISTED : limitsAfter(permit),
      refusal: permit,
    };
  }
}
