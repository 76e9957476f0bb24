export { inlineTerms } from './inline.js';
export { judgeTermsPage, judgeTermsText } from './judge.js';
export { type TermsLink, termsLinks } from './links.js';
export { remarkOn } from './remarks.js';
export { IN_PASSING, IN_TERMS } from './ruling.js';
export { hasTerms, type Ruling, type TermsVerdict } from './verdict.js';
