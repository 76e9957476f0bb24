export { inlineTerms } from './inline.js';
export { judgePolicyText, judgeTermsPage, judgeTermsText } from './judge.js';
export { type TermsLink, termsLinks } from './links.js';
export type { TermsVerdict } from './verdict.js';
