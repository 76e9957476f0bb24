import type { Vocabulary } from '../../language/hours-vocabulary.js';
import type { Rule } from './pairing.js';
import { isInPart } from './spans.js';
import { EVERY_DAY, Statement } from './statement.js';
import type { Slot } from './token.js';
import { readValue, type Value } from './values.js';

/** Builds a group's rules into statements: more than one where the same days are given again. */
export function statementsOf(rules: Rule[], language: Vocabulary): Statement[] {
  const statements: Statement[] = [];
  const pauses = rules.flatMap(({ values }) => values.filter(({ token }) => token.kind === 'pause'));
  // A single break on a line of its own is every day's, and not only that of the day above it.
  const commonPause = pauses.length === 1 ? pauses.find(({ gap }) => gap === 'line' || gap === 'tableRow') : undefined;
  for (const rule of rules) {
    const atoms = [...rule.selectors, ...rule.values];
    const value = readValue(rule.values, language);
    const [slots, except] = slotsOf(rule, rules.length === 1);
    const part = rule.values[0]?.part ?? rule.selectors[0]?.part;
    let statement = statements.at(-1);
    const afterLabel = atoms.some((atom) => atom.afterLabel);
    if (!statement || statement.isRestatedBy(slots, value, part, afterLabel)) {
      statement = new Statement(Math.min(...atoms.map(({ token }) => token.line)));
      statements.push(statement);
    }
    if (!rule.selectors.length && !slots.length) statement.addDayless(value);
    else if (commonPause && rule.values.includes(commonPause)) statement.addDayless({ ...value, state: 'silent' });
    const meals = rule.values.flatMap((atom) => atom.part ?? []);
    for (const slot of slots) statement.add(slot, meals.length ? value : valueIn(slot, value), slots.length, part);
    if (value.state === 'open') {
      for (const meal of meals) statement.parts.add(meal);
      for (const slot of except)
        if (slot.part || !statement.days.has(slot.day)) statement.close(slot, EVERY_DAY.length);
    }
    // A date beside the days of a week is more likely a street's name or the day that the week was set.
    if (value.state === 'open' && slots.length > 1) continue;
    for (const { token } of rule.selectors) if (token.kind === 'dates') statement.dated.push([token, value]);
  }
  for (const statement of statements) statement.finish();
  return statements;
}

/** The days that a rule is for in every week, and those that it excepts. */
function slotsOf({ selectors, values }: Rule, isAlone: boolean): [slots: Slot[], except: Slot[]] {
  if (values.some(({ token }) => token.kind === 'vacation')) return [[], []];
  if (isAlone && !selectors.length && values.every(({ token }) => token.kind === 'allDay')) return [EVERY_DAY, []];
  const days = selectors.flatMap(({ token }) => (token.kind === 'days' ? [token] : []));
  const except = days.flatMap((token) => token.except ?? []);
  const distinct = new Map(days.flatMap((token) => token.slots).map((slot) => [`${slot.day}${slot.part}`, slot]));
  return [[...distinct.values()].filter(({ day }) => !except.some((slot) => slot.day === day && !slot.part)), except];
}

/** A day that is named with one of its parts ("dimanche midi") takes only that part of a split shift. */
function valueIn({ part }: Slot, value: Value): Value {
  const intervals = part ? value.intervals.filter((interval) => isInPart(interval, part)) : [];
  return intervals.length ? { ...value, intervals } : value;
}
