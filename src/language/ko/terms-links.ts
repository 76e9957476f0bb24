import type { TermsLinkWords } from '../terms-link-words.js';

export const ko: TermsLinkWords = {
  use: '(서비스|사이트)?이용 ?(약관|조건)',
  general: '(서비스|일반) ?약관',
  sale: '(예약|판매|숙박|여행) ?약관',
  notice: '법적 ?고지',
  bareTerms: '약관',
  bareNotice: '저작권( ?(정책|안내|보호))?',
  filler: '및; 보기',
  privacy: '개인정보*',
};
