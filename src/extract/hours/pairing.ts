import type { Atom, Gap } from './groups.js';
import { isSelector, isTime, kinds } from './token.js';

/** Days or dates with what holds on them. One side is empty where an atom found no partner. */
export interface Rule {
  selectors: Atom[];
  values: Atom[];
}

const MAX_RULE_ATOMS = 16;
const MAX_CLOSED_DAYS = 3;
const NEVER = Number.POSITIVE_INFINITY;

/** What it costs to keep two neighbouring atoms in one rule. */
const COSTS: Record<'selectors' | 'across' | 'times' | 'remarks', Record<Gap, number>> = {
  selectors: { none: 0.3, comma: 0.5, line: 4, tableRow: NEVER },
  across: { none: 0, comma: 2, line: 3, tableRow: 5 },
  times: { none: 0, comma: 0.5, line: 1, tableRow: 1 },
  remarks: { none: 1, comma: 1.5, line: 2.2, tableRow: 4 },
};
const TIMES_FIRST_COST = 0.8;
const LONE_COST = 7;
const LONE_REMARK_COST = 2.5;

const isClosing = kinds('closed', 'except', 'vacation');
const isPause = kinds('pause');

/**
 * Pairs days with their times. Either may come first, even within one line ("Mon-Fri 9-5, closed Sunday"),
 * so this finds the cheapest way to cut the atoms into rules: what is written close together stays together.
 */
export function rulesOf(atoms: Atom[]): Rule[] {
  const best = Array.from({ length: atoms.length + 1 }, (_, end) => ({ cost: end ? NEVER : 0, start: 0 }));
  for (const [start, first] of atoms.entries()) {
    let cost = best[start]?.cost ?? NEVER;
    let turns = 0;
    for (let at = start; at < atoms.length && at < start + MAX_RULE_ATOMS; at++) {
      const [before, atom] = [atoms[at - 1] as Atom, atoms[at] as Atom];
      if (at > start) {
        if (isSelector(before.token) !== isSelector(atom.token) && ++turns > 1) break;
        // In "9-5, closed Monday" the times are not Monday's.
        if (isTime(first.token) && isClosing(before.token) && isSelector(atom.token)) break;
        // Nor are they in "9-5 (Monday closed)".
        if (isTime(before.token) && isSaidClosed(atoms, at)) break;
        cost += costOfJoining(before, atom);
      }
      const total = cost + (turns ? 0 : costAlone(first, atom, atoms[at + 1], at - start + 1));
      if (total < (best[at + 1]?.cost ?? NEVER)) best[at + 1] = { cost: total, start };
    }
  }
  const rules: Rule[] = [];
  for (let end = atoms.length; end > 0; ) {
    const start = best[end]?.start ?? 0;
    const own = atoms.slice(start, end);
    const selectors = own.filter(({ token }) => isSelector(token));
    rules.push({ selectors, values: own.filter(({ token }) => !isSelector(token)) });
    end = start;
  }
  return rules.reverse();
}

/** Whether the atom is days that "closed" follows at once, with no other days after it. */
function isSaidClosed(atoms: Atom[], at: number): boolean {
  const [days, closed, next] = [atoms[at], atoms[at + 1], atoms[at + 2]];
  // "9-5 Mon-Fri closed" has lost its last words.
  if (days?.token.kind !== 'days' || (days.gap === 'none' && days.token.slots.length > MAX_CLOSED_DAYS)) return false;
  if (closed?.token.kind !== 'closed' || closed.gap !== 'none') return false;
  return next?.gap !== 'none' || next.token.kind === 'closed';
}

function costAlone(first: Atom, last: Atom, next: Atom | undefined, length: number): number {
  if (isSelector(first.token)) return LONE_COST * length;
  const isBesideDays = last.token.kind === 'closed' && next?.gap === 'none' && isSelector(next.token);
  return (isTime(first.token) ? LONE_COST : LONE_REMARK_COST) + (isBesideDays ? LONE_COST : 0);
}

function costOfJoining({ token: before }: Atom, { token, gap, afterLabel }: Atom): number {
  if (token.kind === 'allDay' && gap !== 'none' && !isSelector(before)) return NEVER;
  if (isSelector(before) && isSelector(token)) return afterLabel ? NEVER : COSTS.selectors[gap];
  if (isSelector(before)) return token.kind === 'except' ? NEVER : COSTS.across[gap];
  if (isSelector(token)) {
    const leads = isTime(before) ? TIMES_FIRST_COST : 0.2;
    return before.kind === 'blank' ? NEVER : COSTS.across[gap] + (gap === 'none' || isTime(before) ? leads : 1);
  }
  return (isTime(before) && isTime(token)) || isPause(before) ? COSTS.times[gap] : COSTS.remarks[gap];
}
