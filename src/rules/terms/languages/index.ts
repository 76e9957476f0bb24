import type { Vocabulary } from '../vocabulary.js';
import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { it } from './it.js';
import { nl } from './nl.js';
import { pt } from './pt.js';

/** The first is assumed where a text gives no sign of its language. */
export const VOCABULARIES: readonly [Vocabulary, ...Vocabulary[]] = [en, de, fr, es, it, nl, pt];
