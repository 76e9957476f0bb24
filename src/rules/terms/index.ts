export { inlineTerms } from './inline.js';
export { judgeTermsPage, judgeTermsText } from './judge.js';
export { type TermsLink, termsLinks } from './links.js';
export type { TermsVerdict } from './verdict.js';
