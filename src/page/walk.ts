import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { attributeNameAt, type Tag, tagAt, tagNamed } from './tags.js';

/** Is told of a page's elements and text in order. Every element that opens is closed. */
export interface Visitor {
  open(tag: Tag, attrs: Record<string, string>): void;
  text(text: string): void;
  close(): void;
}

const IMG = tagNamed('img');
const NO_ATTRIBUTES: Record<string, string> = Object.freeze(Object.create(null));

/** Nests htmlparser2's tokens as its own `Parser` does, for far less: that one cuts out and looks up each name many times. */
export function walk(html: string, visitor: Visitor): void {
  // The tokenizer runs through text and values only if it need not look for entities. Few strings hold one.
  const tokenizer = new Tokenizer({ decodeEntities: false }, new Nesting(html, visitor));
  tokenizer.write(html);
  tokenizer.end();
}

class Nesting implements TokenizerCallbacks {
  private readonly open: Tag[] = [];
  /** For each open element that switches between HTML and SVG or MathML, whether its content is the latter. */
  private readonly foreign = [false];
  private isRaw = false;
  private tag = IMG;
  /** The names and values of the start tag that is being read, in turn. */
  private readonly attributes: string[] = [];

  constructor(
    private readonly html: string,
    private readonly visitor: Visitor,
  ) {}

  isInForeignContext(): boolean {
    return this.foreign[this.foreign.length - 1] === true;
  }

  ontext(start: number, end: number): void {
    // A page that is cut off within a tag ends with a text that has no start.
    if (start < 0) return;
    const text = this.html.slice(start, end);
    this.visitor.text(this.isRaw || !text.includes('&') ? text : decodeHTML(text));
  }

  oncdata(start: number, end: number, endOffset: number): void {
    if (this.isInForeignContext()) this.visitor.text(this.html.slice(start, end - endOffset));
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.tagAt(start, end);
  }

  onattribname(start: number, end: number): void {
    this.attributes.push(attributeNameAt(this.html, start, end), '');
  }

  onattribdata(start: number, end: number): void {
    const value = this.html.slice(start, end);
    this.attributes[this.attributes.length - 1] = value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  onopentagend(): void {
    this.start(this.tag, this.takeAttributes());
  }

  onselfclosingtag(): void {
    if (this.start(this.tag, this.takeAttributes()) && this.isInForeignContext()) this.closeTo(this.open.length - 1);
  }

  onclosetag(start: number, end: number): void {
    const tag = this.tagAt(start, end);
    const depth = this.depthOf(tag.name);
    if (depth >= 0) this.closeTo(depth);
    else if (tag.name === 'br') this.start(tag, NO_ATTRIBUTES);
    else if (tag.name === 'p' && this.start(tag, NO_ATTRIBUTES)) this.closeTo(this.open.length - 1);
  }

  onend(): void {
    this.closeTo(0);
  }

  onattribend(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
  onattribentity(): void {}

  private tagAt(start: number, end: number): Tag {
    const tag = tagAt(this.html, start, end);
    return tag.name === 'image' && !this.isInForeignContext() ? IMG : tag;
  }

  /** From last to first, so that the first of two with one name stands. */
  private takeAttributes(): Record<string, string> {
    const { attributes } = this;
    if (attributes.length === 0) return NO_ATTRIBUTES;
    // With no prototype it is a hash table. As plain objects, sets of attributes have so many shapes that every reader slows.
    const attrs: Record<string, string> = Object.create(null);
    while (attributes.length > 0) {
      const value = attributes.pop() as string;
      attrs[attributes.pop() as string] = value;
    }
    return attrs;
  }

  /** Tells whether the element now stands open. */
  private start(tag: Tag, attrs: Record<string, string>): boolean {
    const { open, visitor } = this;
    if (tag.name === 'form' && this.depthOf('form') >= 0) return false;
    while (open.length > 0 && tag.closes.includes((open[open.length - 1] as Tag).name)) this.closeTo(open.length - 1);
    visitor.open(tag, attrs);
    if (tag.isVoid) {
      visitor.close();
      return false;
    }
    this.isRaw = tag.isRaw && !this.isInForeignContext();
    open.push(tag);
    if (tag.opensForeign !== null) this.foreign.push(tag.opensForeign);
    return true;
  }

  /** How many elements stand around the innermost open one of this name; -1 if none is open. */
  private depthOf(name: string): number {
    let depth = this.open.length - 1;
    while (depth >= 0 && this.open[depth]?.name !== name) depth--;
    return depth;
  }

  private closeTo(depth: number): void {
    this.isRaw = false;
    while (this.open.length > depth) {
      if (this.open.pop()?.opensForeign !== null) this.foreign.pop();
      this.visitor.close();
    }
  }
}
