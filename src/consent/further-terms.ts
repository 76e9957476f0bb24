import type { Finding } from '../analyse/finding.js';
import type { PageTerms } from '../analyse/page-terms.js';
import { hashOf } from '../model/hash.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import type { TermsLink } from '../rules/terms/index.js';
import { JUDGE_VERSION } from '../rules/terms/verdict.js';
import { type Contact, isFresh, withStoredState } from './contact.js';
import { objectionInTerms } from './objections.js';
import type { OriginState } from './origin-state.js';
import { readTerms, type TermsResult } from './terms-reader.js';

const MAX_FURTHER_LINKS = 2;

interface StoredTerms {
  at: number;
  judge?: number;
  result: TermsResult;
}

/** The stored objections that still bind. What an older judge objected to is met, and judged, again. */
export function objectionsInForce(contact: Contact): NonNullable<OriginState['objections']> {
  return (contact.state.objections ?? []).filter(
    ({ at, judge }) => judge === JUDGE_VERSION && isFresh(contact, at, 'termsIntervalMs'),
  );
}

/**
 * The terms that a visit or an article comes across after first contact, which must permit before anything is stored.
 * An objection is kept with the origin's state, so that later knocks meet it before any page is read.
 */
export class FurtherTerms {
  private readonly met: Set<string>;
  private readonly notices: { link: TermsLink; under: string }[] = [];
  private linksRead = 0;

  /** A `Permit` makes these, and is told of every finding. */
  constructor(
    private readonly contact: Contact,
    private readonly onFinding: (finding: Finding) => void,
  ) {
    const { tried = [], findings = [] } = contact.state.terms ?? {};
    this.met = new Set([...tried, ...findings.map(({ evidence }) => evidence.url)]);
  }

  /**
   * Judges a page's terms at once, so that no further page is read under a ban. `under` gives the path that an
   * objection binds: for a link, or with none for the terms that stand in the page.
   */
  async objectionOn(
    { terms, remark, termsLinks, url, asked = url }: PageTerms & { url: string; asked?: string },
    under: (link?: TermsLink) => string,
  ): Promise<Refusal | null> {
    const own = await this.objectionIn([terms ?? [], remark ?? []].flat(), under());
    if (own) return own;
    if (terms) this.met.add(url).add(asked);
    const links = termsLinks.map((link) => ({ link, under: under(link) }));
    this.notices.push(...links.filter(({ link }) => link.kind === 'notice'));
    return this.objectionBehind(links.filter(({ link }) => link.kind === 'terms'));
  }

  /** Legal notices come last: a visit may read them anyway, and a link to real terms matters more. */
  objectionInNotices(): Promise<Refusal | null> {
    return this.objectionBehind(this.notices);
  }

  private async objectionBehind(links: { link: TermsLink; under: string }[]): Promise<Refusal | null> {
    const queue = [...links];
    for (const { link, under } of queue) {
      if (this.linksRead === MAX_FURTHER_LINKS) break;
      if (this.met.has(link.url)) continue;
      this.met.add(link.url);
      this.linksRead++;
      const result = await this.read(link);
      if (isRefusal(result)) return result;
      if (result.kind === 'absent' || (link.kind === 'notice' && result.finding.verdict === 'unread')) continue;
      const objection = await this.objectionIn([result.finding], under);
      if (objection) return objection;
      // A page that has not forbidden may only be a signpost to the terms that do.
      if (result.kind === 'read') queue.push(...result.onward.map((next) => ({ link: next, under })));
    }
    return null;
  }

  private async objectionIn(findings: Finding[], under: string): Promise<Refusal | null> {
    for (const finding of findings) this.onFinding(finding);
    const outcome = await objectionInTerms(this.contact, findings);
    if (outcome)
      await withStoredState(this.contact, async (contact) => {
        const at = contact.services.clock();
        const added = findings.map((finding) => ({ at, judge: JUDGE_VERSION, under, finding }));
        const state = { ...contact.state, objections: [...objectionsInForce(contact), ...added] };
        return { contact: { ...contact, state }, outcome };
      });
    return outcome;
  }

  /** Reads a link once in each terms interval. */
  private read({ url, kind }: TermsLink): Promise<TermsResult | Refusal> {
    const { contact } = this;
    const { store, clock } = contact.services;
    // What a link gives depends on the site that asks, since a copy of that site's home page is no terms.
    const key = `${contact.target.origin}/#${hashOf(url)}`;
    return store.leases.with(`terms ${key}`, contact.signal, async (signal) => {
      const stored = await store.notes.read<StoredTerms>('terms', key);
      if (stored?.judge === JUDGE_VERSION && isFresh(contact, stored.at, 'termsIntervalMs')) return stored.result;
      const result = await readTerms({ ...contact, signal }, url, kind);
      if (!isRefusal(result))
        await store.notes.write<StoredTerms>('terms', key, { at: clock(), judge: JUDGE_VERSION, result });
      return result;
    });
  }
}
