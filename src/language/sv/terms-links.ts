import type { TermsLinkWords } from '../terms-link-words.js';

export const sv: TermsLinkWords = {
  use: 'användarvillkor*; användningsvillkor*; villkor för (användning|webbplatsen)',
  general: 'allmänna (villkor|bestämmelser); regler (och|&) villkor',
  sale: '(köp|boknings|försäljnings|leverans|avtals|medlems)villkor*',
  notice: 'juridisk information',
  bareTerms: 'villkor',
  privacy: 'integritet*; personuppgift*',
  bareNotice: `upphovsrätt`,
};
