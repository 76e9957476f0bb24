import { piecesOf } from './pieces.js';
import { classifierWeights, lazy } from './weights.js';

/** For each piece, how far it speaks for a language that the classifier has no examples in. */
const strangeness = lazy(() => classifierWeights().whole('strangeness', 'I8'));

/** Whether a sentence or so is in a language that the classifier was trained and measured on. */
export function isReadLanguage(text: string): boolean {
  const table = strangeness();
  return piecesOf(text).reduce((sum, piece) => sum + (table[piece] as number), 0) <= 0;
}
