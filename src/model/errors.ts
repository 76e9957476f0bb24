import type { Advice } from './advice.js';

/** Stable codes for the faults that a user can mend. A site's refusal is never an error: it is an `Outcome`. */
export type ErrorCode =
  | 'usage'
  | 'settings'
  | 'input'
  | 'output'
  | 'keys'
  | 'store'
  | 'unpublished'
  | 'halted'
  | 'not-found'
  | 'ambiguous'
  | 'cursor'
  | 'confirm'
  | 'conflict'
  | 'busy';

/** A fault that a user can mend. Its message names the cause, and the next step too unless that is left to `advice`. */
export class KnockfirstError extends Error {
  override readonly name = 'KnockfirstError';
  readonly advice?: Advice;
  /** The id that taking the advice needs, such as a request's. */
  readonly id?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions & { advice?: Advice; id?: string },
  ) {
    super(message, options);
    this.advice = options?.advice;
    this.id = options?.id;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node, driver or Prisma error. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}
