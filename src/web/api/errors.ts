import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type AdviceWords, withAdvice } from '../../model/advice.js';
import { type ErrorCode, KnockfirstError } from '../../model/errors.js';
import { isDatabaseError, storeFault } from '../../store/database/faults.js';
import { API_ADVICE } from './advice.js';

/** Every error code of the API, with its HTTP status. */
export const ERROR_STATUSES = {
  usage: 400,
  input: 400,
  cursor: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  ambiguous: 409,
  confirm: 409,
  conflict: 409,
  'too-large': 413,
  busy: 429,
  settings: 500,
  keys: 500,
  unpublished: 500,
  output: 500,
  fault: 500,
  halted: 503,
  store: 503,
} as const satisfies Record<ErrorCode, ContentfulStatusCode> & Record<string, ContentfulStatusCode>;

export type ApiErrorCode = keyof typeof ERROR_STATUSES;

export class ApiError extends Error {
  constructor(
    readonly code: ApiErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** What a caller is told of an error. A fault of our own is left to the log. */
export function problemOf(thrown: unknown, words: AdviceWords = API_ADVICE): { code: ApiErrorCode; message: string } {
  const error = isDatabaseError(thrown) ? storeFault(thrown) : thrown;
  return error instanceof ApiError || error instanceof KnockfirstError
    ? { code: error.code, message: withAdvice(error, words) }
    : { code: 'fault', message: "an unexpected fault. The console's log has the details." };
}
