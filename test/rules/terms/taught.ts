// Hard clauses among the classifier's examples, to be put into other layouts.
import { examples } from '../../../scripts/meaning/sources.mjs';

const HARD = [...examples()].filter(({ language, leadIn }) => language === 'mul' && !leadIn);

export const FORBIDS = HARD.filter(({ labels }) => labels.includes('ban')).map(({ text }) => text);
export const PERMITS = HARD.filter(({ labels }) => !labels.length).map(({ text }) => text);
