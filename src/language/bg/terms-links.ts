import type { TermsLinkWords } from '../terms-link-words.js';

export const bg: TermsLinkWords = {
  use: 'условия за (ползване|използване); usloviya za polzvane',
  general: 'общи условия; правила и условия; obshti uslovi(y)?a',
  sale: 'условия за (продажба|резервация)',
  notice: 'правна информация',
  bareNotice: 'авторски права',
  filler: 'и; на; сайта; политика',
  privacy: 'поверителност*; бисквитки*; лични данни',
};
