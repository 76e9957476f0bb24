import { aiUseOf, type Item } from './item.js';

/**
 * A publisher's words that a model may see. The summariser takes nothing else, and `of` is the only way to make one of theirs,
 * so sending the text of a withheld item does not compile.
 */
export class AiText {
  readonly #text: string;

  private constructor(text: string) {
    this.#text = text;
  }

  /** An item's headline and text, or `null` if they are withheld. */
  static of(item: Item, text: string): AiText | null {
    return aiUseOf(item) === 'allowed' ? new AiText([item.sourceHeadline, text].filter(Boolean).join('\n\n')) : null;
  }

  /** An article of our own, for trying a model out. */
  static sample(): AiText {
    return new AiText(
      'The village library will open on Sundays from April, the parish council decided last night. Twelve volunteers have offered to staff the desk, after a survey found that most working parents cannot come during the week. The trial will last a year, and a local bakery is paying for the heating.',
    );
  }

  get text(): string {
    return this.#text;
  }
}

/** A model's answer, which is only text; or why there is none. `isPassing` is set where asking later may help. */
export type ModelAnswer = { answer: string } | { fault: string; isPassing: boolean };

/** Gives a model our instruction and, apart from it, a publisher's text as data. */
export type Summariser = (instruction: string, text: AiText, signal: AbortSignal) => Promise<ModelAnswer>;
