// Stage 3: llms.txt, ai.txt, tdmrep.json, and any RSL licence that robots.txt names.
import { type Evidence, evidenceOf, isRefusal, type Refusal, refusal } from '../../model/outcome.js';
import { followRedirects } from '../../net/redirects.js';
import { isOk } from '../../net/request.js';
import type { AccessFile, AccessFileKind } from '../../rules/signals/index.js';
import { JUDGE_VERSION } from '../../rules/terms/verdict.js';
import { type Contact, isFresh, request, type StepResult } from '../contact.js';
import { readLicences } from '../licences.js';
import { acceptDelay, askPerson } from '../objections.js';
import { asThirdParty } from '../refusals.js';

const FILES: [AccessFileKind, string][] = [
  ['llms', '/llms.txt'],
  ['ai', '/ai.txt'],
  ['tdmrep', '/.well-known/tdmrep.json'],
];
/** A file that answers with the same error this often is not going to heal, and a person decides. */
const ATTEMPTS_BEFORE_HELD = 3;

/** `file` is `null` where there is none. */
type FileResult = { file: AccessFile | null } | { serverError: Evidence } | Refusal;

export async function readAccessFiles(start: Contact): Promise<StepResult> {
  const stored = start.state.files;
  if (stored?.judge === JUDGE_VERSION && isFresh(start, stored.at, 'accessFilesIntervalMs')) return {};
  const files: NonNullable<typeof stored> = {
    at: start.services.clock(),
    judge: JUDGE_VERSION,
    statements: [],
    crawlDelay: null,
  };
  let contact = start;
  for (const [kind, path] of FILES) {
    const url = new URL(path, contact.target);
    const result = await readFile(contact, kind, url);
    if (isRefusal(result)) return { outcome: result };
    const failed = 'serverError' in result ? await afterServerError(contact, result.serverError) : null;
    if (failed?.outcome) return failed;
    if (!('file' in result) || !result.file) continue;
    const { statements, crawlDelay } = result.file;
    files.statements.push(...statements);
    if (crawlDelay && crawlDelay.ms > (files.crawlDelay?.ms ?? 0)) files.crawlDelay = crawlDelay;
    // The wait binds the request for the next file already.
    const { learnt, outcome } = await acceptDelay(contact, crawlDelay, url.href);
    if (outcome) return { outcome };
    contact = { ...contact, ...learnt };
  }
  return { learnt: { state: { files, failingFile: undefined } } };
}

export function acceptFilesDelay(contact: Contact): Promise<StepResult> {
  return acceptDelay(contact, contact.state.files?.crawlDelay, contact.target.origin);
}

export function readRobotsLicences(contact: Contact): Promise<StepResult> {
  return readLicences(contact, contact.robots.licences);
}

/** With no outcome, a person has allowed the site without this file. */
async function afterServerError(contact: Contact, evidence: Evidence): Promise<StepResult> {
  const earlier = contact.state.failingFile;
  const isSame = earlier?.evidence.url === evidence.url && earlier.evidence.quote === evidence.quote;
  const times = isSame ? earlier.times + 1 : 1;
  const lasting = evidenceOf(evidence.url, `${new URL(evidence.url).pathname} keeps answering ${evidence.quote}`);
  const answer = await askPerson(contact, 'signal', lasting);
  const mayHeal = answer?.status === 'held' && times < ATTEMPTS_BEFORE_HELD;
  return {
    learnt: { state: { failingFile: { evidence, times } } },
    outcome: mayHeal ? refusal('deferred', 'unavailable', evidence) : answer,
  };
}

function fileNameOf({ pathname }: URL): string | undefined {
  return pathname.toLowerCase().split('/').findLast(Boolean);
}

/** A redirect is followed only if the file has moved, as to `www` or `/.well-known/`. One to another name means that there is none. */
function readFile(contact: Contact, kind: AccessFileKind, first: URL): Promise<FileResult> {
  const { accessReplies } = contact.cache;
  const { analyser, settings } = contact.services;
  return followRedirects<FileResult>(first, {
    async get(url) {
      const reply = accessReplies.get(url.href) ?? (await request(contact, url, 'access-file'));
      if (url !== first && !isRefusal(reply)) accessReplies.set(url.href, reply);
      return reply;
    },
    follows: (to) => fileNameOf(to) === fileNameOf(first),
    read(reply, url) {
      if (isRefusal(reply))
        return reply.reason === 'robots' ? { file: null } : asThirdParty(reply, url, contact.target);
      if (reply.status >= 500) return { serverError: evidenceOf(url, `HTTP ${reply.status}`) };
      if (!isOk(reply)) return { file: null };
      return analyser.run('accessFile', { ...reply, url: first }, { kind, agent: settings.bot.name });
    },
    endless: () => ({ file: null }),
  });
}
