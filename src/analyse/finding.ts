import { hashOf } from '../model/hash.js';
import { type Context, type Evidence, evidenceOf } from '../model/outcome.js';
import type { Page } from '../page/page.js';
import type { Ruling, TermsVerdict } from '../rules/terms/verdict.js';

/** What one terms document says to us. `unread` is one that is linked but that we could not or may not read. */
export interface Finding {
  verdict: 'permits' | 'forbids' | 'unclear' | 'unread';
  evidence: Evidence;
  context?: Context;
  aiRefusal: Evidence | null;
  /** Of the text, so that a person's decision lapses when it changes. */
  fingerprint: string;
}

export function findingOf(judged: TermsVerdict | Ruling, url: string, fingerprint: string): Finding {
  const { verdict, quote, context, aiRefusal } = judged;
  if (verdict === 'no-text' || verdict === 'placeholder') return unreadFinding(url, 'the terms page has no text');
  const evidence = evidenceOf(url, quote ?? 'no clause bars us');
  return { verdict, evidence, context, aiRefusal: aiRefusal === null ? null : evidenceOf(url, aiRefusal), fingerprint };
}

/** A person decides on the sentence, wherever on the site it recurs and whatever else changes round it. */
export function remarkFinding(remark: Ruling, url: string): Finding {
  return findingOf(remark, url, hashOf(remark.quote ?? ''));
}

export function unreadFinding(url: string, why: string): Finding {
  return { verdict: 'unread', evidence: evidenceOf(url, why), aiRefusal: null, fingerprint: hashOf(why) };
}

/** The same for two pages with the same text, whatever tokens and nonces their markup holds. */
export function fingerprintOf(page: Page): string {
  return hashOf(page.blocks.map(({ text }) => text).join('\n'));
}
