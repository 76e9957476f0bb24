import { NO_FACTS, TOPIC_WORDS, type Topic } from '../../analyse/links/topics.js';
import { foldWords } from '../../language/fold.js';
import { commits } from '../../rules/commits.js';
import { rankOf } from '../../rules/terms/link-names.js';
import type { Control } from './in-page/hands.js';
import { AGREEING_WORDS } from './unwanted.js';

/** Why a control is pressed, the weightiest reason first. Nothing is ever pressed to book. */
const PURPOSES = ['terms', 'contact', 'hours', 'locations', 'notice', 'services', 'tab', 'about'] as const;
const MAX_LABEL_WORDS = 4;
const ANY_PAGE = new URL('https://site.invalid/');

export interface Press extends Control {
  purpose: (typeof PURPOSES)[number] | 'menu';
}

/** What a visitor would press to see the terms or the facts, best first and each label once. */
export function worthPressing(controls: Control[]): Press[] {
  const presses = new Map<string, Press>();
  for (const control of controls) {
    const purpose = presses.has(control.label) ? null : purposeOf(control);
    if (purpose && isHarmless(control)) presses.set(control.label, { ...control, purpose });
  }
  return PURPOSES.flatMap((purpose) => [...presses.values()].filter((press) => press.purpose === purpose));
}

/** The button that unfolds a menu, if there is one. */
export function menuOpener(controls: Control[]): Press | undefined {
  const opener = controls.find((control) => control.kind === 'opener' && isHarmless(control));
  return opener && { ...opener, purpose: 'menu' };
}

function purposeOf({ label, kind }: Control): Press['purpose'] | null {
  const rank = label ? rankOf(label) : null;
  if (rank) return rank === 'notice' ? 'notice' : 'terms';
  if (!label || kind === 'other' || kind === 'opener') return null;
  const words = foldWords(label);
  if (words.split(' ').length > MAX_LABEL_WORDS || NO_FACTS.test(words)) return null;
  const topics = TOPIC_WORDS.flatMap(([topic, , pattern]): Topic[] => (pattern.test(words) ? [topic] : []));
  const [topic = kind === 'tab' ? 'tab' : null] = topics;
  return topic === 'booking' || topics.includes('booking') ? null : topic;
}

function isHarmless({ label }: Control): boolean {
  const words = foldWords(label).split(' ');
  return !commits(ANY_PAGE, label) && !words.some((word) => AGREEING_WORDS.some((start) => word.startsWith(start)));
}
