export { chooseHours } from './choose.js';
export type { HoursFact } from './fact.js';
export { hoursInMarkup } from './markup.js';
export { hoursInText } from './text.js';
