export { inlineTerms } from './inline.js';
export { judgePolicyText, judgeTermsPage, judgeTermsText } from './judge.js';
export { type TermsLink, termsLinks } from './links.js';
export { hasTerms, type TermsVerdict } from './verdict.js';
