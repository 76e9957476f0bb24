import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { type AttributeName, type Attributes, attributeNameAt, NO_ATTRIBUTES, newAttributes } from './attributes.js';
import { OpenElements, type Visitor } from './open-elements.js';
import type { PageSource } from './source.js';
import { type Tag, tagAt, tagNamed } from './tags.js';

const IMG = tagNamed('img');
/** Where the elements end whose content is not tokenised. A drawing is passed over up to the first tag that is not a shape. */
const ENDS = new Map([
  ['script', /<\/script[\s/>]|$/gi],
  ['style', /<\/style[\s/>]|$/gi],
  [
    'svg',
    /<(?!\/?(?:path|g|use|circle|rect|line|poly\w+|ellipse|defs|symbol|mask|stop|clipPath|\w+Gradient)[\s/>])|$/gi,
  ],
]);

/** Tells a visitor of a page's elements and text. htmlparser2 finds the tokens, and `OpenElements` nests them. */
export function walk(source: PageSource, visitor: Visitor): void {
  new Tokens(source, visitor).run();
}

class Tokens implements TokenizerCallbacks {
  // The tokenizer runs through text and values only if it need not look for entities. Few strings hold one.
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  private readonly elements: OpenElements;
  /** Where in the source the tokenizer began, and where it is to begin again. */
  private offset = 0;
  private resumeAt = -1;
  private isRaw = false;
  private tag = IMG;
  private attrs: Attributes = NO_ATTRIBUTES;
  /** The attribute whose value comes next; `null` if that is not wanted. */
  private attribute: AttributeName | null = null;

  constructor(
    private readonly source: PageSource,
    private readonly visitor: Visitor,
  ) {
    this.elements = new OpenElements(visitor);
  }

  run(): void {
    const { tokenizer } = this;
    for (;;) {
      tokenizer.write(this.source.markup.slice(this.offset));
      if (this.resumeAt < 0) break;
      this.offset = this.resumeAt;
      this.resumeAt = -1;
      tokenizer.reset();
    }
    tokenizer.end();
    this.elements.closeTo(0);
  }

  isInForeignContext(): boolean {
    return this.elements.isForeign;
  }

  ontext(start: number, end: number): void {
    // A page that is cut off within a tag ends with a text that has no start.
    if (start < 0) return;
    const text = this.textAt(start, end);
    this.visitor.text(this.isRaw || !text.includes('&') ? text : decodeHTML(text));
  }

  oncdata(start: number, end: number, endOffset: number): void {
    if (this.elements.isForeign) this.visitor.text(this.textAt(start, end - endOffset));
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.tagAt(start, end);
    this.attrs = NO_ATTRIBUTES;
  }

  onattribname(start: number, end: number): void {
    const name = attributeNameAt(this.source.markup, this.offset + start, this.offset + end);
    // Of two with one name, the first stands.
    this.attribute = name === null || this.attrs[name] !== undefined ? null : name;
    if (this.attribute === null) return;
    if (this.attrs === NO_ATTRIBUTES) this.attrs = newAttributes();
    this.attrs[this.attribute] = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.attribute === null) return;
    const value = this.textAt(start, end);
    this.attrs[this.attribute] = value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  onopentagend(end: number): void {
    this.open(end, false);
  }

  onselfclosingtag(end: number): void {
    this.open(end, true);
  }

  onclosetag(start: number, end: number): void {
    this.isRaw = false;
    this.elements.end(this.tagAt(start, end));
  }

  onend(): void {}
  onattribend(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
  onattribentity(): void {}

  private open(end: number, isSelfClosing: boolean): void {
    const { tag, elements } = this;
    if (!elements.start(tag, this.attrs, isSelfClosing)) return;
    this.isRaw = tag.isRaw && !elements.isForeign;
    if (this.isRaw || tag.opensForeign) this.skipContent(tag, this.offset + end + 1);
  }

  /** Most of a page made with a builder is script, style and drawings, which a search passes far faster than the tokenizer. */
  private skipContent({ name }: Tag, start: number): void {
    const ending = ENDS.get(name);
    if (!ending) return;
    const { source } = this;
    ending.lastIndex = start;
    const end = ending.exec(source.markup)?.index ?? start;
    if (name === 'script' && end > start)
      this.visitor.script(source.markup.slice(start, end), () => source.text(start, end));
    this.resumeAt = end;
    this.tokenizer.pause();
  }

  private textAt(start: number, end: number): string {
    return this.source.text(this.offset + start, this.offset + end);
  }

  private tagAt(start: number, end: number): Tag {
    const tag = tagAt(this.source.markup, this.offset + start, this.offset + end);
    return tag.name === 'image' && !this.elements.isForeign ? IMG : tag;
  }
}
