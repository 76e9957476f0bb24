// The cheap first stage. It lets through nearly all text that bears on a topic, and little else.
import { TOPICS, type Topic } from './labels.js';
import { Layer, rectified } from './layer.js';
import { piecesOf } from './pieces.js';
import { FLOORS, type Strictness } from './strictness.js';
import { classifierWeights, lazy } from './weights.js';

const OUTPUTS = Object.keys(TOPICS);

const network = lazy(() => ({
  /** For each piece, how strongly it shows each of a few things that training chose, as one of 16 rising levels in half a byte. */
  signs: classifierWeights().whole('screen.signs', 'U8'),
  levels: classifierWeights().whole('screen.levels', 'F32'),
  strongest: new Uint8Array(2 * (classifierWeights().shapeOf('screen.signs')[1] as number)),
  inputs: new Float64Array(2 * (classifierWeights().shapeOf('screen.signs')[1] as number)),
  hidden: new Layer('screen.hidden'),
  out: new Layer('screen.out'),
}));

/** `texts` are a sentence or so, taken together. */
export function mayBeAbout(topic: Topic, texts: string[], strictness: Strictness = 'lenient'): boolean {
  const { signs, levels, strongest, inputs, hidden, out } = network();
  const width = strongest.length;
  strongest.fill(0);
  for (const text of texts) {
    for (const piece of piecesOf(text)) {
      for (let sign = 0, at = (piece * width) / 2; sign < width; sign += 2, at++) {
        const pair = signs[at] as number;
        if ((pair & 15) > (strongest[sign] as number)) strongest[sign] = pair & 15;
        if (pair >> 4 > (strongest[sign + 1] as number)) strongest[sign + 1] = pair >> 4;
      }
    }
  }
  for (let sign = 0; sign < width; sign++) inputs[sign] = levels[strongest[sign] as number] as number;
  return (out.of(rectified(hidden.of(inputs)))[OUTPUTS.indexOf(topic)] as number) >= FLOORS[strictness].screen;
}
