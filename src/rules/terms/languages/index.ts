import { de } from '../../../language/de/terms.js';
import { en } from '../../../language/en/terms.js';
import { es } from '../../../language/es/terms.js';
import { fr } from '../../../language/fr/terms.js';
import { it } from '../../../language/it/terms.js';
import { nl } from '../../../language/nl/terms.js';
import { pt } from '../../../language/pt/terms.js';
import type { Vocabulary } from '../../../language/terms-vocabulary.js';

/** The first is assumed where a text gives no sign of its language. */
export const VOCABULARIES: readonly [Vocabulary, ...Vocabulary[]] = [en, de, fr, es, it, nl, pt];
