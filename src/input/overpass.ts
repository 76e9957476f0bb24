// Beside its places, an Overpass reply may hold a count of them, and the bare nodes and ways that draw their outlines.
import type { Geo } from '../model/listing.js';
import type { OnIncomplete } from './columns.js';
import type { Item } from './objects.js';
import { centreOf, cornersOf, isOsmElement, pointOfElement } from './places.js';

/** Past these, a way that only names its nodes gets no point. */
const MAX_PARTS = 1_000_000;
const MAX_WAITING = 100_000;
/** A relation's ways, and then their nodes. */
const MAX_DEPTH = 2;

interface Element {
  type?: unknown;
  id?: unknown;
  tags?: Record<string, unknown>;
  nodes?: unknown;
  members?: unknown;
}

/** A point, or the ids of the elements that draw it. */
type Shape = Geo | string[];

function shapeOf(element: Element): Shape {
  const { nodes, members } = element;
  const point = pointOfElement(element);
  if (point) return point;
  if (Array.isArray(nodes)) return nodes.map((id) => `node/${id}`);
  return Array.isArray(members) ? members.map((member) => `${member?.type}/${member?.ref}`) : [];
}

/** The items without those that are no places. Ways wait for their nodes, which follow them, and are given a `center`. */
export async function* withoutOverpassParts(
  items: AsyncIterable<Item>,
  name: string,
  onIncomplete: OnIncomplete,
): AsyncGenerator<Item> {
  const shapes = new Map<string, Shape>();
  const waiting: Item[] = [];
  let [counted, seen] = [0, 0];

  function pointsOf(shape: Shape = [], depth = 0): Geo[] {
    if (!Array.isArray(shape)) return [shape];
    const points = depth < MAX_DEPTH ? shape.flatMap((id) => pointsOf(shapes.get(id), depth + 1)) : [];
    return depth ? cornersOf(points) : points;
  }
  function* placed(): Generator<Item> {
    for (const item of waiting.splice(0)) {
      const centre = centreOf(pointsOf(shapeOf(item.value as Element)));
      const center = centre && { lat: centre.latitude, lon: centre.longitude };
      yield { ...item, value: { ...(item.value as Element), center } };
    }
  }

  for await (const item of items) {
    const element: Element = item.value ?? {};
    const { type, id, tags } = element;
    if (type === 'count' && tags?.total !== undefined) counted = Math.max(counted, Number(tags.total));
    else if (item.fault || !isOsmElement(element)) yield item;
    else {
      seen++;
      const shape = shapeOf(element);
      if (!tags) {
        if (shapes.size < MAX_PARTS) shapes.set(`${type}/${id}`, shape);
      } else if (!waiting.length && !(Array.isArray(shape) && shape.length)) yield item;
      else if (waiting.push(item) >= MAX_WAITING) yield* placed();
    }
  }
  yield* placed();
  if (counted > seen) onIncomplete(`${name} counts ${counted} elements, but holds ${seen}.`);
}
