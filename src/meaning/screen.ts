// The cheap first stage. It lets through nearly all text that bears on a topic, and little else.
import { TOPICS, type Topic } from './labels.js';
import { Layer, rectified } from './layer.js';
import { piecesOf } from './pieces.js';
import { FLOORS, type Strictness } from './strictness.js';
import { classifierWeights, lazy } from './weights.js';

const OUTPUTS = Object.keys(TOPICS);

const network = lazy(() => ({
  /** For each piece, how strongly it shows each of a few things that training chose. */
  signs: classifierWeights().whole('screen.signs', 'I8'),
  strongest: new Float64Array(classifierWeights().shapeOf('screen.signs')[1] as number),
  hidden: new Layer('screen.hidden'),
  out: new Layer('screen.out'),
}));

/** `texts` are a sentence or so, taken together. */
export function mayBeAbout(topic: Topic, texts: string[], strictness: Strictness = 'lenient'): boolean {
  const { signs, strongest, hidden, out } = network();
  const width = strongest.length;
  strongest.fill(0);
  for (const text of texts) {
    for (const piece of piecesOf(text)) {
      for (let sign = 0, at = piece * width; sign < width; sign++, at++)
        if ((signs[at] as number) > (strongest[sign] as number)) strongest[sign] = signs[at] as number;
    }
  }
  return (out.of(rectified(hidden.of(strongest)))[OUTPUTS.indexOf(topic)] as number) >= FLOORS[strictness].screen;
}
