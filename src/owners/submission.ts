import { z } from 'zod';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { type OwnerRequest, REQUEST_KINDS } from '../model/store/owners.js';
import { parseOwnedSite } from './scope.js';

export const MAX_MESSAGE_CHARS = 4000;

/** What somebody has typed, not yet checked. */
export type Submission = Record<'kind' | 'site' | 'email' | 'message', string>;

export class FieldError extends KnockfirstError {
  constructor(
    readonly field: keyof Submission,
    message: string,
  ) {
    super('usage', message);
  }
}

/** Text of several lines as it is stored. */
export function checkedMessage(typed: string): string {
  const message = typed.replaceAll('\r\n', '\n').trim();
  if (message.length > MAX_MESSAGE_CHARS)
    throw new FieldError('message', `The message can be ${MAX_MESSAGE_CHARS} characters at most.`);
  return message;
}

/** @throws FieldError for the first field, in the form's order, that is wrong. */
export function checked(typed: Submission): Pick<OwnerRequest, 'kind' | 'email' | 'message'> & { site: URL | null } {
  const kind = REQUEST_KINDS.find((known) => known === typed.kind);
  if (!kind) throw new FieldError('kind', 'Choose what is wanted: stop, takedown, permit or problem.');
  const site = checkedSite(typed.site.trim());
  if (!site && kind !== 'problem') throw new FieldError('site', 'Give the address of the site.');
  const email = typed.email.trim();
  if (!z.email({ pattern: z.regexes.html5Email }).max(254).safeParse(email).success)
    throw new FieldError('email', 'Give an e-mail address for the answer, like you@example.com.');
  if (!/\.[a-z][a-z\d-]+$/i.test(email))
    throw new FieldError(
      'email',
      `Is ${email} the whole address? It has no ending, such as .com, so an answer would not reach it.`,
    );
  const message = checkedMessage(typed.message);
  if (!message && kind === 'problem') throw new FieldError('message', 'Say what the problem is.');
  return { kind, email, message, site };
}

function checkedSite(typed: string): URL | null {
  try {
    return typed ? parseOwnedSite(typed) : null;
  } catch (error) {
    throw new FieldError('site', messageOf(error));
  }
}
