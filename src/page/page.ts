import type { Attributes } from './attributes.js';

export interface Element {
  tag: string;
  attrs: Readonly<Attributes>;
  parent: Element | null;
  /** Child elements and text, without the content of scripts, styles, templates and drawings. */
  children: (Element | string)[];
}

/** The part of a page's layout that something stands in. */
export type Region = 'main' | 'header' | 'nav' | 'aside' | 'footer';

/** One line of text as a visitor sees it: a paragraph, a heading, a list item, a table cell, or a line after `<br>`. */
export interface Block {
  /** Never empty; white space is collapsed. */
  text: string;
  /** The nearest block-level element. Lines that `<br>` separates share it. */
  element: Element;
  /** 1 to 6 in a heading, otherwise 0. */
  heading: number;
  /** How many lists the line stands in. */
  listDepth: number;
  region: Region;
  /** Hidden by an attribute or an inline style. */
  hidden: boolean;
}

export interface Link {
  /** Absolute, with any scheme (`tel:` and `mailto:` too) and with its fragment. */
  url: string;
  /** The link's text, else its accessible name, title or image's `alt`. */
  text: string;
  element: Element;
  /** The index in `Page.blocks` of the line where the link starts; for a link with no text, of the next line. */
  block: number;
  region: Region;
  hidden: boolean;
}

export interface Meta {
  /** `name`, `property` or `http-equiv`, in lower case. */
  name: string;
  content: string;
}

/** A `<link>` element. */
export interface Relation {
  rel: string;
  type: string;
  url: string;
}

export interface Script {
  /** In lower case; empty for an ordinary script. */
  type: string;
  id: string;
  src: string | null;
  /** Its code, right only where that is ASCII. It serves to search and compare, and costs no decoding. */
  raw: string;
  text: string;
}

/**
 * A parsed page, shared by all its readers. Its strings are slices of the whole source, which they keep alive,
 * so a page never leaves `analyse`, whose results are copies.
 */
export interface Page {
  url: string;
  /** The `lang` of the `<html>` element, in lower case. */
  lang: string;
  title: string;
  metas: Meta[];
  relations: Relation[];
  scripts: Script[];
  /** The addresses of frames and of forms' actions. */
  embeds: string[];
  /** The frames that a visitor sees. */
  frames: { url: string; element: Element }[];
  blocks: Block[];
  links: Link[];
  /** Every element, in document order. */
  elements: Element[];
  /** The number of characters in blocks that are not hidden. */
  textLength: number;
}

/** Most text has none, and a test costs much less than a replacement that finds nothing. */
const LOOSE_SPACE = /[^\S ]|\0| {2}/;

export function collapse(text: string): string {
  const trimmed = text.trim();
  return LOOSE_SPACE.test(trimmed) ? trimmed.replace(/[\s\0]{2,}|[^\S ]|\0/g, ' ').trim() : trimmed;
}

/** All the text below an element, with a space between its parts. */
export function textOf(element: Element): string {
  return collapse(element.children.map((child) => (typeof child === 'string' ? child : textOf(child))).join(' '));
}

export function metaOf(page: Page, name: string): string | undefined {
  return page.metas.find((meta) => meta.name === name)?.content;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/;
const INVISIBLES = new RegExp(INVISIBLE, 'g');

/** Without soft hyphens, zero-width spaces and the direction marks that come along when text is pasted. */
export function withoutInvisibles(text: string): string {
  return INVISIBLE.test(text) ? text.replace(INVISIBLES, '') : text;
}
