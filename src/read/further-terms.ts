import type { Permit } from '../consent/permit.js';
import type { Refusal } from '../model/outcome.js';
import type { TermsLink } from '../rules/terms/index.js';
import type { PageMemo } from './page-memo.js';

const MAX_FURTHER_LINKS = 2;

/** The terms that one visit comes across, which must permit before any of its facts is stored. */
export class FurtherTerms {
  private readonly met = new Set<string>();
  private readonly notices: TermsLink[] = [];
  private linksRead = 0;

  constructor(
    private readonly permit: Permit<'read'>,
    private readonly under: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Judges a page's terms at once, so that no further page is read under a ban. */
  async objectionOn({ url, asked, terms, termsLinks }: PageMemo): Promise<Refusal | null> {
    const own = terms && (await this.permit.objectionInTerms(terms, this.under, this.signal));
    if (own) return own;
    if (terms) this.met.add(url).add(asked);
    this.notices.push(...termsLinks.filter(({ kind }) => kind === 'notice'));
    return this.objectionIn(termsLinks.filter(({ kind }) => kind === 'terms'));
  }

  /** Legal notices come last: the visit may read them anyway, and a link to real terms has the better claim. */
  objectionInNotices(): Promise<Refusal | null> {
    return this.objectionIn(this.notices);
  }

  private async objectionIn(links: TermsLink[]): Promise<Refusal | null> {
    for (const link of links) {
      if (this.linksRead === MAX_FURTHER_LINKS) break;
      if (this.met.has(link.url) || this.permit.hasRead(link)) continue;
      this.met.add(link.url);
      this.linksRead++;
      const objection = await this.permit.objectionInTerms(link, this.under, this.signal);
      if (objection) return objection;
    }
    return null;
  }
}
