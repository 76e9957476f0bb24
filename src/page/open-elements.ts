import { type Attributes, NO_ATTRIBUTES } from './attributes.js';
import { type Tag, tagNamed } from './tags.js';

/** Is told of a page's elements and text in order. Every element that opens is closed. */
export interface Visitor {
  open(tag: Tag, attrs: Attributes): void;
  text(text: string): void;
  /** The content of the script that has just opened, which is decoded only if somebody asks for it. */
  script(raw: string, text: () => string): void;
  close(): void;
}

/** By its level, what holds a part of a table if its writer left that out. */
const IMPLIED_HOLDERS = [null, null, tagNamed('tbody'), tagNamed('tr')];

/** The kinds of element that stop a search for an open one, as a cell keeps `</div>` from ending a div round its table. */
type Boundary = 'endsScope' | 'endsButtonScope' | 'endsListScope' | 'endsTableScope' | 'endsItemSearch' | 'isSpecial';

/**
 * Nests tags by the HTML standard's rules for omitted, stray and misplaced ones (section 13.2.6). It streams, so what a
 * browser would move stays where it was written: text between a table's rows, and a block that `</b>` cuts in two.
 */
export class OpenElements {
  private readonly open: Tag[] = [];
  /** Depths of the elements that have ended while a block inside them was open. They close when it does. */
  private readonly ended = new Set<number>();
  /** For each open element that switches between HTML and SVG or MathML, whether its content is the latter. */
  private readonly foreign = [false];
  private readonly met = new Set<string>();
  private paragraphs = 0;

  constructor(private readonly visitor: Visitor) {}

  get isForeign(): boolean {
    return this.foreign[this.foreign.length - 1] === true;
  }

  /** Tells whether the element now stands open. */
  start(tag: Tag, attrs: Attributes, isSelfClosing = false): boolean {
    if (tag.isHtmlOnly) while (this.isForeign) this.closeTo(this.open.length - 1);
    const isForeign = this.isForeign || tag.opensForeign === true;
    if (!isForeign && !this.makeRoom(tag)) return false;
    this.visitor.open(tag, attrs);
    if (isForeign ? isSelfClosing : tag.isVoid) {
      this.visitor.close();
      return false;
    }
    this.open.push(tag);
    if (tag.name === 'p') this.paragraphs++;
    if (tag.opensForeign !== null) this.foreign.push(tag.opensForeign);
    return true;
  }

  end(tag: Tag): void {
    const { name } = tag;
    if (name === 'body' || name === 'html') return;
    const top = this.open.length - 1;
    const depth = this.open[top]?.name === name ? top : this.depthToEnd(tag);
    if (depth < 0) {
      // These two are taken for the elements that their writer meant.
      if ((name === 'br' || name === 'p') && this.start(tag, NO_ATTRIBUTES)) this.closeTo(this.open.length - 1);
    } else if (depth < top && tag.outlivesBlocks && this.open.slice(depth + 1).some(({ isSpecial }) => isSpecial)) {
      this.ended.add(depth);
    } else this.closeTo(depth);
  }

  closeTo(depth: number): void {
    const { open, ended } = this;
    while (open.length > depth || (ended.size > 0 && ended.has(open.length - 1))) {
      const tag = open.pop() as Tag;
      if (ended.size > 0) ended.delete(open.length);
      if (tag.name === 'p') this.paragraphs--;
      if (tag.opensForeign !== null) this.foreign.pop();
      this.visitor.close();
    }
  }

  /** Closes what a start tag implies the end of. False if the tag is to be ignored. */
  private makeRoom(tag: Tag): boolean {
    const { name } = tag;
    if (tag.tableLevel > 0) return this.makeRoomInTable(tag);
    switch (name) {
      case 'html':
      case 'head':
      case 'body':
        if (this.met.has(name)) return false;
        this.met.add(name);
        this.closeIfOpen(this.depthOf((open) => open.name === 'head', 'endsTableScope'));
        break;
      case 'form':
        if (this.depthOf((open) => open.name === 'form', null) >= 0) return false;
        break;
      case 'li':
        this.closeIfOpen(this.depthOf((open) => open.name === 'li', 'endsItemSearch'));
        break;
      case 'dd':
      case 'dt':
        this.closeIfOpen(this.depthOf((open) => open.name === 'dd' || open.name === 'dt', 'endsItemSearch'));
        break;
      case 'a':
      case 'button':
      case 'option':
        this.end(tag);
        break;
      case 'select':
      case 'input':
      case 'textarea':
        this.closeIfOpen(this.depthOf((open) => open.name === 'select', 'endsScope'));
        break;
      case 'table':
        // Directly in another table, and not in one of its cells.
        this.closeIfOpen(this.depthOf((open) => open.name === 'table', 'endsScope'));
    }
    if (tag.endsParagraph && this.paragraphs > 0)
      this.closeIfOpen(this.depthOf((open) => open.name === 'p', 'endsButtonScope'));
    if (tag.heading && this.open[this.open.length - 1]?.heading) this.closeTo(this.open.length - 1);
    return true;
  }

  /** A part of a table ends all that is open in the part that holds it. Outside a table it means nothing. */
  private makeRoomInTable({ tableLevel }: Tag): boolean {
    const holds = (open: Tag): boolean => open.holdsRows && open.tableLevel < tableLevel;
    const depth = this.depthOf(holds, 'endsTableScope');
    if (depth < 0) return false;
    this.closeTo(depth + 1);
    const holder = IMPLIED_HOLDERS[tableLevel];
    if (holder && this.open[depth]?.tableLevel !== holder.tableLevel) this.start(holder, NO_ATTRIBUTES);
    return true;
  }

  private depthToEnd(tag: Tag): number {
    const { name } = tag;
    if (tag.heading) return this.depthOf(({ heading }) => heading > 0, 'endsScope');
    const isIt = (open: Tag): boolean => open.name === name;
    if (name === 'p') return this.paragraphs > 0 ? this.depthOf(isIt, 'endsButtonScope') : -1;
    if (name === 'li') return this.depthOf(isIt, 'endsListScope');
    if (name === 'template' || name === 'noscript') return this.depthOf(isIt, null);
    if (tag.tableLevel > 0 || name === 'table') return this.depthOf(isIt, 'endsTableScope');
    return this.depthOf(isIt, tag.isSpecial || tag.outlivesBlocks ? 'endsScope' : 'isSpecial');
  }

  /** How many elements stand round the innermost open one that is wanted; -1 if a boundary comes first. */
  private depthOf(isWanted: (open: Tag) => boolean, boundary: Boundary | null): number {
    const { open, ended } = this;
    for (let depth = open.length - 1; depth >= 0; depth--) {
      const tag = open[depth] as Tag;
      if (isWanted(tag) && !ended.has(depth)) return depth;
      if (boundary && tag[boundary]) break;
    }
    return -1;
  }

  private closeIfOpen(depth: number): void {
    if (depth >= 0) this.closeTo(depth);
  }
}
