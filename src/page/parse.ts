import { type Attributes, NO_ATTRIBUTES } from './attributes.js';
import type { Visitor } from './open-elements.js';
import { collapse, type Element, type Link, type Page, type Region, type Script, withoutInvisibles } from './page.js';
import { type PageSource, sourceOfText } from './source.js';
import { REGION_OF_ROLE, type Tag } from './tags.js';
import { walk } from './walk.js';

export const MAX_NESTING = 2000;
const MAX_LINK_TEXT_CHARS = 400;
const HIDING_STYLE = /display\s*:\s*none/i;
/** The word comes first so that the engine can skip ahead to it. */
const FOOTER_NAME = /footer(?<=(?:^|\s)(?:(?:site|page|main)[-_]?)?footer)(?!\S)/i;
/** Where two inline elements meet with no space, as in `<b>Sunday</b><i>Closed</i>`, and are surely two words. */
const TWO_WORDS = /^(?:[\p{Ll}\d]\p{Lu}|\p{Ll}\d)/u;
const CENTS_CLASS = /cents?\b|decimal|fraction/i;
/** The end of a number, and a currency's sign that may stand before its cents: `38 €<sup>50</sup>`. */
const NUMBER_END = /(?<=\d)( ?[$£€])? ?$/;
const MAX_PRICE_LINE_CHARS = 400;

class TooDeep extends Error {}

class LazyScript implements Script {
  raw = '';
  read: (() => string) | null = null;
  private decoded: string | undefined;

  constructor(
    readonly type: string,
    readonly id: string,
    readonly src: string | null,
  ) {}

  get text(): string {
    this.decoded ??= this.read?.() ?? '';
    return this.decoded;
  }
}

/** What an element passes on to its content. */
interface Context {
  element: Element;
  block: Element;
  heading: number;
  listDepth: number;
  region: Region;
  hidden: boolean;
  silent: boolean;
  link: Link | null;
}

/** Parses HTML in one pass. Gives `null` as soon as elements nest more than `MAX_NESTING` deep. */
export function parsePage(html: string | PageSource, url: string): Page | null {
  const builder = new PageBuilder(url);
  try {
    walk(typeof html === 'string' ? sourceOfText(html) : html, builder);
  } catch (error) {
    if (error instanceof TooDeep) return null;
    throw error;
  }
  builder.endLine();
  return builder.page;
}

class PageBuilder implements Visitor {
  readonly page: Page;
  private readonly outer: Context[] = [];
  private context: Context;
  private base: string;
  /** Menus are given twice or more, for wide and narrow screens. */
  private readonly resolved = new Map<string, string | null>();
  private lastScript: LazyScript | null = null;
  private line = '';
  private lastChar = '';
  private atInlineEdge = false;

  constructor(url: string) {
    const root: Element = { tag: '#root', attrs: NO_ATTRIBUTES, parent: null, children: [] };
    this.base = url;
    this.context = {
      element: root,
      block: root,
      heading: 0,
      listDepth: 0,
      region: 'main',
      hidden: false,
      silent: false,
      link: null,
    };
    this.page = {
      url,
      lang: '',
      title: '',
      metas: [],
      relations: [],
      scripts: [],
      embeds: [],
      frames: [],
      blocks: [],
      links: [],
      elements: [],
      textLength: 0,
    };
  }

  open(tag: Tag, attrs: Attributes): void {
    if (this.outer.length >= MAX_NESTING) throw new TooDeep();
    const outer = this.context;
    const element: Element = { tag: tag.name, attrs, parent: outer.element, children: [] };
    // Written out, since a spread costs ten times as much.
    const { block, heading, listDepth, region, hidden, silent, link } = outer;
    const context: Context = { element, block, heading, listDepth, region, hidden, silent, link };
    if (!silent) {
      adopt(outer.element, element);
      this.page.elements.push(element);
      context.silent = tag.isSilent;
      context.hidden ||= attrs.hidden !== undefined || (attrs.style !== undefined && HIDING_STYLE.test(attrs.style));
      if (tag.isBlock) this.openBlock(tag, context);
      else if (tag.name === 'br' || context.hidden !== hidden) this.endLine();
      else this.atInlineEdge = true;
    }
    this.outer.push(outer);
    this.context = context;
    this.collect(element);
  }

  text(text: string): void {
    const { element, silent, link } = this.context;
    if (element.tag === 'title') element.children.push(text);
    if (silent) return;
    adopt(element, text);
    // Most texts are only the indentation between two tags.
    if (!this.line && !link && isBlank(text)) return;
    if (this.atInlineEdge && text.length < 8 && this.addRaisedDigits(text, element)) return;
    const spaced =
      this.atInlineEdge && this.lastChar > ' ' && TWO_WORDS.test(this.lastChar + text.charAt(0)) ? ` ${text}` : text;
    this.line += spaced;
    this.lastChar = text.charAt(text.length - 1);
    this.atInlineEdge = false;
    if (link && link.text.length < MAX_LINK_TEXT_CHARS) link.text += spaced;
  }

  /** Raised digits do not lengthen the number before them: two are its cents or minutes, and one marks a footnote. */
  private addRaisedDigits(text: string, { tag, attrs }: Element): boolean {
    const [, digits, rest] = /^(\d\d?)(\D*)$/.exec(text) ?? [];
    if (!digits || this.line.length > MAX_PRICE_LINE_CHARS) return false;
    const isCents = digits.length === 2;
    const isRaised = tag === 'sup' || (isCents && (tag === 'small' || CENTS_CLASS.test(attrs.class ?? '')));
    if (!isRaised || !NUMBER_END.test(this.line)) return false;
    if (isCents) this.line = this.line.replace(NUMBER_END, `.${digits}$1`) + rest;
    return true;
  }

  script(raw: string, read: () => string): void {
    if (!this.lastScript) return;
    this.lastScript.raw = raw;
    this.lastScript.read = read;
  }

  close(): void {
    const { element, block, link, hidden } = this.context;
    const outer = this.outer.pop();
    if (!outer) return;
    if (block === element || hidden !== outer.hidden) this.endLine();
    else this.atInlineEdge = true;
    if (link?.element === element) link.text = collapse(link.text) || collapse(nameOf(element));
    if (element.tag === 'title') {
      const title = collapse(element.children.splice(0).join(''));
      // A drawing's title is its name, as `alt` is a picture's.
      if (outer.element.tag === 'svg')
        outer.element.attrs = { ...outer.element.attrs, 'aria-label': outer.element.attrs['aria-label'] ?? title };
      else if (!outer.silent) this.page.title ||= title;
    }
    this.context = outer;
  }

  private openBlock(tag: Tag, context: Context): void {
    this.endLine();
    context.block = context.element;
    if (tag.heading) context.heading = tag.heading;
    if (tag.isList) context.listDepth++;
    if (context.region !== 'footer') context.region = tag.region ?? regionNamed(context.element) ?? context.region;
  }

  endLine(): void {
    if (!this.line) return;
    const { block, heading, listDepth, region, hidden, link } = this.context;
    const text = collapse(withoutInvisibles(this.line));
    this.line = this.lastChar = '';
    if (!text) return;
    if (link) link.text += ' ';
    if (!hidden) this.page.textLength += text.length;
    this.page.blocks.push({ text, element: block, heading, listDepth, region, hidden });
  }

  /** Notes the elements that readers ask for by kind. */
  private collect(element: Element): void {
    const { tag, attrs } = element;
    const { page, context } = this;
    switch (tag) {
      case 'a':
      case 'area': {
        const url = this.resolve(attrs.href);
        if (!url) return;
        const { region, hidden, silent } = context;
        context.link = { url, text: '', element, block: page.blocks.length, region, hidden: hidden || silent };
        page.links.push(context.link);
        return;
      }
      case 'meta': {
        const name = attrs.name ?? attrs.property ?? attrs['http-equiv'];
        if (name && attrs.content !== undefined)
          page.metas.push({ name: name.trim().toLowerCase(), content: attrs.content.trim() });
        return;
      }
      case 'link': {
        const url = this.resolve(attrs.href);
        if (url)
          page.relations.push({ rel: attrs.rel?.toLowerCase() ?? '', type: attrs.type?.toLowerCase() ?? '', url });
        return;
      }
      case 'script':
        this.lastScript = new LazyScript(
          attrs.type?.trim().toLowerCase() ?? '',
          attrs.id ?? '',
          this.resolve(attrs.src),
        );
        page.scripts.push(this.lastScript);
        return;
      case 'iframe':
      case 'frame':
      case 'form': {
        const url = this.resolve(attrs['data-src'] ?? attrs.src ?? attrs.action);
        if (!url) return;
        page.embeds.push(url);
        const isShown = !context.hidden && !this.outer.at(-1)?.silent;
        if (tag !== 'form' && isShown) page.frames.push({ url, element });
        return;
      }
      case 'base':
        this.base = this.resolve(attrs.href) ?? this.base;
        this.resolved.clear();
        return;
      case 'html':
        page.lang ||= attrs.lang?.trim().toLowerCase() ?? '';
    }
  }

  private resolve(href: string | undefined): string | null {
    if (!href) return null;
    const url = this.resolved.get(href) ?? URL.parse(href, this.base)?.href ?? null;
    this.resolved.set(href, url);
    return url;
  }
}

/** Adds a child, and joins texts that only a comment or a stray tag parted. */
function adopt(parent: Element, child: Element | string): void {
  const { children } = parent;
  const last = children.length - 1;
  // The first push would make room for 17, and most elements have one child.
  if (last < 0) parent.children = [child];
  else if (typeof child === 'string' && typeof children[last] === 'string') children[last] += child;
  else children.push(child);
}

function isBlank(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== 0x20 && (code < 0x09 || code > 0x0d)) return false;
  }
  return true;
}

function regionNamed({ tag, attrs: { role, id, class: classes } }: Element): Region | undefined {
  const isFooter = (name: string | undefined): boolean => name !== undefined && FOOTER_NAME.test(name);
  return (
    (role && REGION_OF_ROLE.get(role)) || (tag !== 'body' && (isFooter(id) || isFooter(classes)) ? 'footer' : undefined)
  );
}

/** The name of a link that has no text. */
function nameOf({ attrs, children }: Element): string {
  const image = children.find(
    (child): child is Element => typeof child !== 'string' && (child.tag === 'img' || child.tag === 'svg'),
  )?.attrs;
  return attrs['aria-label'] ?? attrs.title ?? attrs.alt ?? image?.alt ?? image?.['aria-label'] ?? '';
}
