/** Stable codes for the faults that a user can mend. A site's refusal is never an error: it is an `Outcome`. */
export type ErrorCode =
  | 'usage'
  | 'settings'
  | 'input'
  | 'output'
  | 'keys'
  | 'store'
  | 'unpublished'
  | 'not-found'
  | 'ambiguous'
  | 'cursor'
  | 'confirm'
  | 'busy';

/** A fault whose message names the cause and the next step. The command line prints it without a stack trace. */
export class KnockfirstError extends Error {
  override readonly name = 'KnockfirstError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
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
