// What the things that an origin has said come to: a stop, a question for a person, or nothing.
import type { Finding } from '../analyse/finding.js';
import type { PageSignals } from '../analyse/signals.js';
import { hashOf } from '../model/hash.js';
import {
  type Context,
  type Evidence,
  evidenceOf,
  type Question,
  type Refusal,
  refusal,
  type SiteHoldReason,
} from '../model/outcome.js';
import { type Decision, STOP_REASON } from '../model/store/decisions.js';
import { MAX_WAIT_MS } from '../net/request.js';
import { type Stance, stanceOn } from '../rules/signals/index.js';
import { type Contact, isFresh, type StepResult } from './contact.js';
import { isWaived } from './permission.js';

/** What robots.txt, the access files and a reply's own signals say together about one URL. */
export function stanceOf({ state, robots, services }: Contact, url: URL, own?: PageSignals): Stance {
  const { files, licences = {} } = state;
  const named = [...robots.licences, ...(own?.licences ?? [])].flatMap(
    (licence) => licences[licence]?.statements ?? [],
  );
  return stanceOn(url, robots, [...(files?.statements ?? []), ...named, ...(own?.statements ?? [])], services.clock());
}

/** The refusal in the signals about a URL, if they hold one. A TDMRep reservation bars reading but not polling. */
export async function objectionInSignals(contact: Contact, url: URL, own?: PageSignals): Promise<Refusal | null> {
  const { stop, reserved, unclear } = stanceOf(contact, url, own);
  const no = stop ?? (contact.need === 'read' ? reserved : null);
  if (no) return refusal('stopped', 'signal', no);
  return unclear && askPerson(contact, 'signal', unclear);
}

/** What terms come to, wherever the site states them. Those that its owner has waived come to nothing. */
export async function objectionInTerms(contact: Contact, findings: Finding[]): Promise<Refusal | null> {
  const binding: Finding[] = [];
  for (const finding of findings) {
    const objects = finding.verdict !== 'permits' || (await isRefusedByPerson(contact, finding));
    if (objects && !(await isWaived(contact, finding.evidence))) binding.push(finding);
  }
  const ban = binding.find(({ verdict }) => verdict === 'forbids');
  if (ban) return refusal('stopped', 'terms', ban.evidence);
  for (const { verdict, evidence, fingerprint, context } of binding) {
    const held = await askPerson(
      contact,
      verdict === 'unread' ? 'terms-unread' : 'terms',
      evidence,
      fingerprint,
      context,
    );
    if (held) return held;
  }
  return null;
}

/** A person's refusal of a text stands, though a newer judge would pass it. */
async function isRefusedByPerson(contact: Contact, { fingerprint }: Finding): Promise<boolean> {
  return (await decisionOn(contact, questionOf(contact, 'terms', fingerprint)))?.verdict === 'refuse';
}

/** Takes on a wait that the site asks for. One over a minute needs a person's agreement, and is never shortened. */
export async function acceptDelay(
  contact: Contact,
  delay: { ms: number; line: string } | null | undefined,
  url: string,
): Promise<StepResult> {
  if (!delay) return {};
  const outcome = delay.ms > MAX_WAIT_MS ? await askPerson(contact, 'pace', evidenceOf(url, delay.line)) : null;
  return outcome ? { outcome } : { learnt: { gapMs: Math.max(contact.gapMs, delay.ms) } };
}

/** Holds the site for a person, unless one has answered this very question about its business within the terms interval. */
export async function askPerson(
  contact: Contact,
  reason: SiteHoldReason,
  evidence: Evidence,
  fingerprint = hashOf(evidence.quote),
  context?: Context,
): Promise<Refusal | null> {
  const { cache } = contact;
  const question = { ...questionOf(contact, reason, fingerprint), ...(context && { context }) };
  const key = `${question.origin} ${question.fingerprint}`;
  if (cache.allowed.has(key)) return null;
  const decision = await decisionOn(contact, question);
  if (!decision) return { ...refusal('held', reason, evidence), question };
  const { verdict, who, why } = decision;
  if (verdict === 'refuse') return refusal('stopped', STOP_REASON[reason], { ...evidence, refusedBy: { who, why } });
  cache.allowed.add(key);
  return null;
}

function questionOf({ target, business, state }: Contact, reason: SiteHoldReason, fingerprint: string): Question {
  return {
    origin: target.origin,
    business,
    fingerprint: `${reason}:${fingerprint}`,
    platform: state.home?.platform ?? null,
  };
}

async function decisionOn(contact: Contact, question: Question): Promise<Decision | null> {
  const decision = await contact.services.store.decisions.on(question, contact.onService);
  return decision && isFresh(contact, decision.at, 'termsIntervalMs') ? decision : null;
}
