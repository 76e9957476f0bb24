import { type Handler, Parser } from 'htmlparser2';
import { collapse, type Element, type Link, type Page, type Region, type Script, withoutInvisibles } from './page.js';
import { BLOCK_TAGS, LIST_TAGS, REGION_OF_ROLE, REGION_OF_TAG, SILENT_TAGS } from './tags.js';

export const MAX_NESTING = 2000;
const MAX_LINK_TEXT_CHARS = 400;
const HIDING_STYLE = /display\s*:\s*none/i;
const FOOTER_NAME = /(?:^|\s)(?:site[-_]?|page[-_]?|main[-_]?)?footer(?:$|\s)/i;
/** Where two inline elements meet with no space, as in `<b>Sunday</b><i>Closed</i>`, and are surely two words. */
const TWO_WORDS = /^(?:[\p{Ll}\d]\p{Lu}|\p{Ll}\d)/u;

class TooDeep extends Error {}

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
export function parsePage(html: string, url: string): Page | null {
  const builder = new PageBuilder(url);
  try {
    new Parser(builder).end(html);
  } catch (error) {
    if (error instanceof TooDeep) return null;
    throw error;
  }
  return builder.page;
}

class PageBuilder implements Partial<Handler> {
  readonly page: Page;
  private readonly outer: Context[] = [];
  private context: Context;
  private base: string;
  private script: Script | null = null;
  private line = '';
  private lastChar = '';
  private atInlineEdge = false;

  constructor(url: string) {
    const root: Element = { tag: '#root', attrs: {}, parent: null, children: [] };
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
      blocks: [],
      links: [],
      elements: [],
      textLength: 0,
    };
  }

  onopentag(tag: string, attrs: Record<string, string>): void {
    if (this.outer.length >= MAX_NESTING) throw new TooDeep();
    const outer = this.context;
    const element: Element = { tag, attrs, parent: outer.element, children: [] };
    const context: Context = { ...outer, element };
    if (!outer.silent) {
      outer.element.children.push(element);
      this.page.elements.push(element);
      context.silent = SILENT_TAGS.has(tag);
      context.hidden ||= 'hidden' in attrs || (attrs.style !== undefined && HIDING_STYLE.test(attrs.style));
      if (BLOCK_TAGS.has(tag)) this.openBlock(context);
      else if (tag === 'br' || context.hidden !== outer.hidden) this.endLine();
      else this.atInlineEdge = true;
    }
    this.outer.push(outer);
    this.context = context;
    this.collect(element);
  }

  ontext(text: string): void {
    const { element, silent, link } = this.context;
    if (this.script) this.script.text += text;
    else if (element.tag === 'title') element.children.push(text);
    if (silent) return;
    const last = element.children.length - 1;
    // The parser gives each entity as a text of its own.
    if (typeof element.children[last] === 'string') element.children[last] += text;
    else element.children.push(text);
    const spaced = this.atInlineEdge && TWO_WORDS.test(this.lastChar + text.charAt(0)) ? ` ${text}` : text;
    this.line += spaced;
    this.lastChar = text.charAt(text.length - 1);
    this.atInlineEdge = false;
    if (link && link.text.length < MAX_LINK_TEXT_CHARS) link.text += spaced;
  }

  onclosetag(): void {
    const { element, block, link, hidden } = this.context;
    const outer = this.outer.pop();
    if (!outer) return;
    if (block === element || hidden !== outer.hidden) this.endLine();
    else this.atInlineEdge = true;
    if (link?.element === element) link.text = collapse(link.text) || collapse(nameOf(element));
    if (element.tag === 'script') this.script = null;
    if (element.tag === 'title' && !outer.silent) this.page.title ||= collapse(element.children.splice(0).join(''));
    this.context = outer;
  }

  onend(): void {
    this.endLine();
  }

  private openBlock(context: Context): void {
    this.endLine();
    const { tag, attrs } = context.element;
    context.block = context.element;
    if (tag.length === 2 && tag[0] === 'h' && tag !== 'hr') context.heading = Number(tag[1]);
    if (LIST_TAGS.has(tag)) context.listDepth++;
    if (context.region === 'footer') return;
    const namedFooter = tag !== 'body' && (FOOTER_NAME.test(attrs.id ?? '') || FOOTER_NAME.test(attrs.class ?? ''));
    context.region =
      REGION_OF_TAG.get(tag) ?? REGION_OF_ROLE.get(attrs.role ?? '') ?? (namedFooter ? 'footer' : context.region);
  }

  private endLine(): void {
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
        this.script = {
          type: attrs.type?.trim().toLowerCase() ?? '',
          id: attrs.id ?? '',
          src: this.resolve(attrs.src),
          text: '',
        };
        page.scripts.push(this.script);
        return;
      case 'iframe':
      case 'frame':
      case 'form': {
        const url = this.resolve(attrs['data-src'] ?? attrs.src ?? attrs.action);
        if (url) page.embeds.push(url);
        return;
      }
      case 'base':
        this.base = this.resolve(attrs.href) ?? this.base;
        return;
      case 'html':
        page.lang ||= attrs.lang?.trim().toLowerCase() ?? '';
    }
  }

  private resolve(href: string | undefined): string | null {
    return href ? (URL.parse(href, this.base)?.href ?? null) : null;
  }
}

/** The name of a link that has no text. */
function nameOf({ attrs, children }: Element): string {
  const image = children.find((child): child is Element => typeof child !== 'string' && child.tag === 'img');
  return attrs['aria-label'] ?? attrs.title ?? attrs.alt ?? image?.attrs.alt ?? '';
}
