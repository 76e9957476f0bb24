import { BARE_CREDIT, CREDIT, NOTICE_TITLE, OTHER_PARTY, OTHERS_HEADING } from '../../language/layout-words.js';
import { hashOf } from '../../model/hash.js';
import type { Block, Link, Page } from '../../page/page.js';
import { type FrameKey, featuresOf } from '../candidate.js';
import type { Feature } from '../score.js';
import { commonAncestor } from './elements.js';
import { kindOf, type PageKind } from './kind.js';
import { type Section, sectionsOf } from './sections.js';

/** `frame` is the header, navigation and footer; `others` is a section about other businesses. */
export type Zone = 'body' | 'frame' | 'others';

const MAX_SECTION_LINES = 80;
const MAX_HEADER_DEPTH = 30;
const PARTY_LINES = 6;
const LABEL_CHARS = 120;
const LABEL = /^[^:\d]{1,40}:(?![^|·•]*[|·•])/;

/** The one model of a page that every field reads: its kind, its sections and whose each line is. */
export class Layout {
  private readonly isTitledNotice: boolean;

  constructor(
    readonly page: Page,
    readonly kind: PageKind = kindOf(page),
    private readonly zones: Zone[] = zonesOf(page.blocks),
  ) {
    this.isTitledNotice = NOTICE_TITLE.test(page.title.slice(0, LABEL_CHARS));
  }

  frameKey(): FrameKey {
    const lines = this.page.blocks.filter((_, index) => this.zones[index] === 'frame');
    return `frame ${hashOf(lines.map(({ text }) => text).join('\n'))}`;
  }

  /** The page without the words and links of its frame. Its lines keep their numbers. */
  withoutFrame(): Layout {
    const blocks = this.page.blocks.map((line, index) =>
      this.zones[index] === 'frame' ? { ...line, text: '' } : line,
    );
    const links = this.page.links.filter((link) => this.zoneOfLink(link) !== 'frame');
    return new Layout({ ...this.page, blocks, links }, this.kind, this.zones);
  }

  /** The business's own lines, from one title to the next. */
  sections(): Section[] {
    const own = this.page.blocks.filter(({ text }, index) => text && this.zones[index] !== 'others');
    return sectionsOf(own, this.kind);
  }

  /** Whether a line is in the body of a legal notice, a policy or an article. */
  isLegal(block: number): boolean {
    return this.zoneOf(block) === 'body' && (this.kind === 'notice' || this.kind === 'aside');
  }

  /** What a line's place says of any fact in it. */
  featuresAt(block: number): Feature[] {
    return featuresOf({
      hidden: this.page.blocks[block]?.hidden,
      inAside: this.kind === 'aside' && this.isLegal(block),
    });
  }

  zoneOf(block: number): Zone {
    return this.zones[block] ?? 'frame';
  }

  /** A link with no text has no line of its own. */
  zoneOfLink({ block, region, element }: Link): Zone {
    if (this.page.blocks[block]?.region === region) return this.zoneOf(block);
    return isFrame({ region, element }) ? 'frame' : 'body';
  }

  textAt(block: number): string {
    return this.page.blocks[block]?.text ?? '';
  }

  /** Whether what follows `lead` in a line belongs to someone else: a supervisor, a host, the site's maker, a neighbour. */
  isOtherParty(block: number, lead: string): boolean {
    if (this.zoneOf(block) === 'others') return true;
    const near = lead.slice(-LABEL_CHARS);
    if (CREDIT.test(near.slice(near.lastIndexOf('|') + 1)) || BARE_CREDIT.test(near)) return true;
    const isLegal = this.isLegal(block);
    // Elsewhere it must be a label, as in `Hébergeur : …`.
    if (OTHER_PARTY.test(isLegal ? near : (LABEL.exec(near)?.[0] ?? ''))) return true;
    const { blocks } = this.page;
    const hasNotice = isLegal || this.isTitledNotice;
    for (let above = block - 1; above >= block - PARTY_LINES; above--) {
      const line = blocks[above];
      if (!line || line.region !== blocks[block]?.region || blocks[block]?.heading) break;
      // Outside legal pages, a mere mention of a supervisor or a credit heads nothing but its own paragraph.
      const heads = isLegal || line.element === blocks[block]?.element || line.heading > 0 || line.text.endsWith(':');
      if (heads && line.text.length <= LABEL_CHARS && (OTHER_PARTY.test(line.text) || isCreditLabel(line, hasNotice)))
        return true;
      if (line.heading) break;
    }
    return false;
  }
}

/** A web designer's own site has such words in its headings too. */
function isCreditLabel({ text, heading }: Block, hasNotice: boolean): boolean {
  return (hasNotice || !heading) && CREDIT.test(text);
}

function zonesOf(blocks: Block[]): Zone[] {
  const zones = blocks.map((block): Zone => (isFrame(block) ? 'frame' : 'body'));
  for (const [index, { heading, text, element }] of blocks.entries()) {
    if (heading < 2 || zones[index] !== 'body' || text.length > LABEL_CHARS || !OTHERS_HEADING.test(text)) continue;
    const section = commonAncestor(element, blocks[index + 1]?.element ?? element);
    for (let next = index; next < index + MAX_SECTION_LINES; next++) {
      const line = blocks[next];
      if (!line || zones[next] === 'frame' || commonAncestor(section, line.element) !== section) break;
      if (next > index && line.heading && line.heading <= heading) break;
      zones[next] = 'others';
    }
  }
  return zones;
}

/** The header of an article or a card is part of the page's body. */
function isFrame({ region, element }: Pick<Block, 'region' | 'element'>): boolean {
  if (region !== 'header') return region === 'nav' || region === 'footer';
  let outer = element.parent;
  for (let up = 0; outer && up < MAX_HEADER_DEPTH; up++, outer = outer.parent)
    if (outer.tag === 'main' || outer.tag === 'article') return false;
  return true;
}
