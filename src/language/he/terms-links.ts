import type { TermsLinkWords } from '../terms-link-words.js';

export const he: TermsLinkWords = {
  use: 'ו?תנאי ה?שימוש; תקנון ה?אתר',
  general: 'תקנון; תנאים והגבלות; תנאי ה?שירות; תנאים כלליים',
  sale: 'תנאי ה?(רכישה|הזמנה|מכירה)',
  notice: 'מידע משפטי',
  bareTerms: 'תנאים',
  bareNotice: 'זכויות יוצרים',
  filler: 'באתר; ו?מדיניות',
  privacy: 'ו?ה?פרטיות',
};
