// What a person can be asked about one record, and what each answer does.
import type { Answer, Attributed, Correctable, Edits, QuestionKind, Verdict } from '../model/edits.js';
import { KnockfirstError } from '../model/errors.js';
import { hashOf } from '../model/hash.js';
import type { Listing } from '../model/listing.js';
import { FIELD_NAMES } from '../model/listing-fields.js';
import { MATCHED } from '../model/record.js';
import type { Published, StoredRow } from '../model/store/records.js';
import { correctionOf, fingerprintOf, withCorrection } from './corrections.js';
import { readingOf } from './draft.js';

/** A closure, or one of the facts that a row can know, is doubtful below this confidence. */
const DOUBTFUL_BELOW = 0.7;

export interface RecordQuestion {
  kind: QuestionKind;
  /** `null` for `identity`, which is about the whole listing. */
  field: Correctable | null;
  /** What the site says: a fact's value, or for `identity` the listing that was found. */
  site: unknown;
  /** What stands against it: the correction, the row's known fact as text, or the last listing. */
  ours: unknown;
}

type Subject = Published & Pick<StoredRow, 'edits' | 'known'>;
type KnownTexts = Partial<Record<Correctable, string>>;

const answerKey = (site: Listing, field: Correctable, known: KnownTexts): string =>
  hashOf(`${fingerprintOf(site, field)} ${known[field] ?? ''}`);

/** The open questions, the most serious first. A fact has at most one. */
export function questionsOn(subject: Subject): RecordQuestion[] {
  const { record, edits } = subject;
  const { identity, corrections = {}, answers = [] } = edits;
  if (identity && record.reason === 'identity')
    return [{ kind: 'identity', field: null, site: identity.found, ours: identity.kept?.listing ?? null }];
  const site = readingOf(subject)?.listing;
  const { listing, match } = record;
  if (!site || !listing || record.reason === 'input') return [];

  const known: KnownTexts = subject.known ?? {};
  const questions: RecordQuestion[] = [];
  for (const field of FIELD_NAMES) {
    const correction = corrections[field];
    const siteValue = correction && fingerprintOf(site, field);
    if (correction && siteValue !== correction.siteValue && siteValue !== fingerprintOf(listing, field))
      questions.push({ kind: 'correction', field, site: site[field], ours: correction.value });
  }
  const isOpen = (field: Correctable): boolean =>
    !corrections[field] &&
    !answers.some(
      (one) => one.field === field && one.verdict === 'allow' && one.fingerprint === answerKey(site, field, known),
    );
  // Until the row takes an accepted business's name, its known facts describe the last one.
  const accepted = identity?.answer?.verdict === 'allow' ? identity.answer : null;
  const isRowOutdated = accepted !== null && match?.name !== 'confirmed';
  const isAcceptedReading = accepted !== null && accepted.at >= Date.parse(record.readAt ?? '');
  for (const field of isRowOutdated ? [] : MATCHED)
    if (match?.[field] === 'contradicted' && isOpen(field))
      questions.push({ kind: 'contradiction', field, site: site[field], ours: known[field] ?? null });
  for (const field of ['operatingStatus', 'closesOn', 'specialHours'] as const)
    if (site[field] && listing[field] && (site.sources[field]?.confidence ?? 1) < DOUBTFUL_BELOW && isOpen(field))
      questions.push({ kind: 'doubt', field, site: site[field], ours: null });
  for (const field of isAcceptedReading ? [] : MATCHED) {
    const isDoubtful = site[field] !== null && (site.sources[field]?.confidence ?? 1) < DOUBTFUL_BELOW;
    if (isDoubtful && match?.[field] !== 'confirmed' && match?.[field] !== 'contradicted' && isOpen(field))
      questions.push({ kind: 'doubt', field, site: site[field], ours: null });
  }
  return questions;
}

/**
 * The edits after an answer. Allowing accepts the new business (and sets the last one's corrections aside), drops the correction, or settles the fact as the site
 * has it. Refusing marks the URL as wrong, keeps the correction, corrects the fact to the row's own as `read` gives it, or blanks it.
 */
export function answered(
  subject: Subject,
  { kind, field }: RecordQuestion,
  verdict: Verdict,
  by: Attributed,
  read: (field: Correctable, text: string | null) => unknown,
): Edits {
  const { edits } = subject;
  const known: KnownTexts = subject.known ?? {};
  const site = readingOf(subject)?.listing;
  if (kind === 'identity' || field === null || !site) {
    const { identity: hold, ...said } = edits;
    const identity = hold && { ...hold, answer: { ...by, verdict } };
    return identity && verdict === 'allow' ? { identity: { ...identity, setAside: said } } : { ...said, identity };
  }
  const replaced = edits.corrections?.[field] ?? null;
  const refusals = {
    correction: () => replaced && { ...replaced, siteValue: fingerprintOf(site, field) },
    contradiction: () => correctionOf(site, field, read(field, known[field] ?? ''), known[field] ?? null, by),
    doubt: () => correctionOf(site, field, read(field, null), null, by),
  };
  const answer: Answer = { ...by, kind, field, verdict, fingerprint: answerKey(site, field, known), replaced };
  return {
    ...withCorrection(withoutAnswer(edits, field), field, verdict === 'allow' ? null : refusals[kind]()),
    answers: [...(withoutAnswer(edits, field).answers ?? []), answer],
  };
}

export function withoutAnswer(edits: Edits, field: Correctable): Edits {
  const answers = edits.answers?.filter((answer) => answer.field !== field);
  return { ...edits, answers: answers?.length ? answers : undefined };
}

/** The edits without the answer on a fact, or on the row's identity (`null`); by default, without the latest answer. */
export function undone({ edits, id }: StoredRow, field?: Correctable | null): Edits {
  const { identity, answers = [] } = edits;
  const answer = answers.findLast((one) => field === undefined || one.field === field);
  if (identity?.answer && !field && (!answer || answer.at < identity.answer.at)) {
    const { setAside, ...hold } = identity;
    const corrections = { ...setAside?.corrections, ...edits.corrections };
    const restored = { ...setAside, ...edits, ...(setAside?.corrections && { corrections }) };
    return { ...restored, identity: { ...hold, answer: null } };
  }
  if (!answer) throw new KnockfirstError('not-found', `row ${id} has no such decision to undo.`);
  return withCorrection(withoutAnswer(edits, answer.field), answer.field, answer.replaced);
}
