import { commonAncestor, depthOf } from '../layout/elements.js';
import type { Layout } from '../layout/index.js';
import type { AddressCandidate } from './candidates.js';
import { samePlaces } from './places.js';

/** The lines of a page that go with one address. */
export interface Area {
  address: AddressCandidate;
  from: number;
  to: number;
}

/** Where the lines of one address end and the next one's begin. */
interface Cut {
  /** The first line after it. */
  line: number;
  /** The depth of the element that holds the lines on both sides. */
  depth: number;
  /** No element parts the two: they are lines of one list. */
  isFlat: boolean;
}

const TITLE_LINES = 4;
const MAX_FLAT_LINES = 20;

/** Parts a page among the addresses in its text, so that a branch's phone and hours stay with it. */
export function areasOf(layout: Layout, addresses: AddressCandidate[], places = samePlaces(addresses)): Area[] {
  const { blocks } = layout.page;
  const placeOf = new Map(places.flatMap((same, place) => same.map((one) => [one, place])));
  const depthBefore = (line: number): number => {
    const [above, below] = [blocks[line - 1], blocks[line]];
    if (!above || !below || layout.zoneOf(line - 1) !== layout.zoneOf(line)) return -1;
    return places.length > 1 ? depthOf(commonAncestor(above.element, below.element)) : 0;
  };
  const cuts = addresses.map((address, index) => {
    const above = addresses[index - 1];
    return above && placeOf.get(above) !== placeOf.get(address)
      ? cutBetween(layout, above, address, depthBefore)
      : null;
  });

  return addresses.map((address, index) => {
    const [before, after] = [cuts[index], cuts[index + 1]];
    const cut = (before?.depth ?? -1) >= (after?.depth ?? -1) ? before : after;
    const depth = cut?.isFlat && cut.depth >= 0 ? cut.depth - 1 : (cut?.depth ?? -1);
    const isFlat = depth < (cut?.depth ?? -1);
    let from = address.block ?? 0;
    let to = address.lastBlock ?? from;
    const first =
      before?.line ?? (isFlat ? titleLine(layout, address, 0) : (addresses[index - 1]?.lastBlock ?? -1) + 1);
    const last =
      (after?.line ??
        Math.min(addresses[index + 1]?.block ?? blocks.length, isFlat ? to + MAX_FLAT_LINES : blocks.length)) - 1;
    while (from > first && depthBefore(from) > depth) from--;
    while (to < last && depthBefore(to + 1) > depth) to++;
    return { address, from, to };
  });
}

function cutBetween(
  layout: Layout,
  above: AddressCandidate,
  below: AddressCandidate,
  depthBefore: (line: number) => number,
): Cut {
  const first = (above.lastBlock ?? 0) + 1;
  const last = below.block ?? 0;
  let cut: Cut = { line: last, depth: depthBefore(last), isFlat: false };
  const title = titleLine(layout, below, first);
  for (let line = last - 1; line >= first; line--) {
    const depth = depthBefore(line);
    if (depth < cut.depth) cut = { line, depth, isFlat: false };
    else if (depth === cut.depth) cut = { line: line >= title ? line : cut.line, depth, isFlat: true };
  }
  return cut;
}

/** The heading, or the line with the town's name, just above an address; else the address's own first line. */
function titleLine({ page }: Layout, { block = 0, value }: AddressCandidate, first: number): number {
  const town = value.locality?.toLowerCase() ?? '\n';
  let title = block;
  for (let line = block - 1; line >= Math.max(first, block - TITLE_LINES); line--) {
    const { heading = 0, text = '' } = page.blocks[line] ?? {};
    if (text.length < 60 && text.toLowerCase().includes(town)) return line;
    if (heading && title === block) title = line;
  }
  return title;
}
