/**
 * The next step after a fault, where taking it differs from one interface to another. A message itself names no command
 * or flag: the command line words each step in `cli/advice.ts`, and the API and the console in `web/api/advice.ts`.
 */
export type Advice =
  | 'see-rows'
  | 'see-review'
  | 'see-stops'
  | 'see-requests'
  | 'see-items'
  | 'name-list'
  | 'make-list'
  | 'narrow-to-list'
  | 'choose-url-column'
  | 'choose-encoding'
  | 'confirm-removal'
  | 'check-proof'
  | 'draft-reply'
  | 'approve-for-all'
  | 'give-summary'
  | 'make-watching-home'
  | 'make-listings-home';

/** An interface's sentence for each step. `{id}` stands for the id that the fault is about. */
export type AdviceWords = Partial<Record<Advice, string>>;

export interface Advised {
  message: string;
  advice?: Advice;
  id?: string;
}

/** The message, with its next step in one interface's words. That ends the first line, since a list may follow. */
export function withAdvice({ message, advice, id = 'ID' }: Advised, words: AdviceWords): string {
  const step = advice && words[advice]?.split('{id}').join(id);
  return step ? message.replace(/$/m, () => ` ${step}`) : message;
}
