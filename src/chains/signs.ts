import type { AddressCandidate } from '../extract/address/candidates.js';
import { hashOf } from '../model/hash.js';
import type { Block, Page } from '../page/page.js';
import { type Locator, locatorsOn } from './links.js';
import { keyOfAddress } from './same-place.js';

/** What a site's first page says of it as a chain. */
export interface ChainSigns {
  locators: Locator[];
  /** Digests of its first and last lines. Those that another page repeats are the site's frame, however they are marked up. */
  head: string[];
  tail: string[];
  /** The keys of its addresses, if they are too few to be a list of branches. */
  offices: string[];
}

const FRAME_LINES = 40;
const MAX_OFFICES = 2;

const digestOf = ({ text }: Block): string => hashOf(text).slice(0, 6);

export function chainSignsOf(page: Page, addresses: AddressCandidate[]): ChainSigns | undefined {
  const locators = locatorsOn(page);
  if (!locators.length) return undefined;
  const offices = [...new Set(addresses.map(({ value }) => keyOfAddress(value)))];
  return {
    locators,
    head: page.blocks.slice(0, FRAME_LINES).map(digestOf),
    tail: page.blocks.slice(-FRAME_LINES).reverse().map(digestOf),
    offices: offices.length <= MAX_OFFICES ? offices : [],
  };
}

/** The page, with the lines that it shares with the first page marked as its menu and footer. */
export function withFrame(page: Page, { head, tail }: Pick<ChainSigns, 'head' | 'tail'>): Page {
  const { blocks, links } = page;
  const repeated = (digests: string[], lines: Block[]): number => {
    const at = digests.findIndex((digest, line) => !lines[line] || digestOf(lines[line]) !== digest);
    return at < 0 ? digests.length : at;
  };
  const [from, to] = [repeated(head, blocks), blocks.length - repeated(tail, blocks.slice(-FRAME_LINES).reverse())];
  const framed = <T extends Pick<Block, 'region'>>(one: T, line: number): T =>
    line < from ? { ...one, region: 'nav' } : line >= to ? { ...one, region: 'footer' } : one;
  return {
    ...page,
    blocks: blocks.map(framed),
    links: links.map((link) => (link.text ? framed(link, link.block) : link)),
  };
}
