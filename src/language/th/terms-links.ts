import type { TermsLinkWords } from '../terms-link-words.js';

export const th: TermsLinkWords = {
  use: '*(ข้อกำหนด|เงื่อนไข|ข้อตกลง)(ใน)?การใช้*',
  general: '*(ข้อกำหนด|ข้อตกลง) ?(และ|& )เงื่อนไข*; *(ข้อกำหนด|เงื่อนไข)(ใน)?การให้บริการ*; เงื่อนไขและข้อ*',
  sale: 'เงื่อนไขการ(จอง|ขาย|สั่งซื้อ)*',
  bareTerms: 'ข้อกำหนด; เงื่อนไข',
  bareNotice: 'ลิขสิทธิ์',
  privacy: 'นโยบาย(ความเป็นส่วนตัว|คุกกี้)',
};
