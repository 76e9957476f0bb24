// The signs that opening hours are written with, in any language.
import type { Rewrite } from './hours-vocabulary.js';

function bySign<Kind extends string>(table: Record<Kind, string>): Map<string, Kind> {
  const kinds = Object.keys(table) as Kind[];
  return new Map(kinds.flatMap((kind) => [...table[kind]].map((sign) => [sign, kind])));
}

export const SIGNS = bySign({
  to: '-~→>',
  and: '&+',
  comma: ',;|•·、',
  slash: '/',
  colon: ':',
  stop: '.!?。',
  bracket: '([',
  unbracket: ')]',
  money: '$€£%¥円₺₹',
});

/** Signs that fill a cell of a grid: open at the row's times, open at other times, and not open. */
export const MARKS = bySign({ tick: '●○〇◯◎⚫✓✔', footnote: '▲△★☆※◆◇■□▼*', cross: '×✕✖/ー' });

/** Replacements in the text as it is written. */
export const REWRITES: Rewrite[] = [
  // Where tags were stripped with no space left: "5pmTuesday".
  [/[A-Z](?<=(?:[a-z]{2}|[AP]M).)(?=[a-z])/g, ' $&'],
  // OpenStreetMap's syntax for a day of some weeks only, and for one with no fixed end.
  [/\b([A-Z][a-z])\[[-\d,]+\]|\b(?:week \d[-\d,/]*|SH) ([A-Z][a-z])\b/g, '1st $1$2'],
  [/-\d\d:\d\d\+(?! ?\d)| "(?<=\b[MTWFS][ouehra] ")[^"]*"/g, ' - late'],
];
